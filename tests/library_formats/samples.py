"""Made-up data in the three stored formats, and helpers for the tests on them."""

import json

import contentblocks as cb

STORES = ("par", "ai-sdk", "anyllm")
PNG = "iVBORw0KGgo="
PDF = "JVBERi0xLjQ="
URL = "https://example.com/a.png"


def spelled(value):
    """JSON text that tells 1 from true and from 1.0, as `==` does not."""
    return json.dumps(value, sort_keys=True)


def round_trip(body, format, **options):
    """Checks that `body` comes back through stored JSON with no change; returns what was read."""
    conversation = cb.read_request(body, format, **options)
    written, changes = cb.write_request(cb.Conversation.from_json(conversation.to_json()), format)
    assert (spelled(written), changes) == (spelled(body), [])
    return conversation


def summary(changes):
    return [(change.kind, change.path) for change in changes]


def par_text(text, mark=None):
    return ["Text_block", {"text": text, "cache_control": mark}]


def par_image(**fields):
    usual = {"source": ["Base64", PNG], "media_type": "image/png", "data": ""}
    return ["Image_block", usual | {"cache_control": None} | fields]


def par_message(role, *blocks, **fields):
    """A message with the keys of PAR 0.6.4, and `fields`."""
    nulls = dict.fromkeys(("tool_calls", "tool_call_id", "name"))
    body = {} if "content" in fields else {"content_blocks": list(blocks)}
    return {"role": [role]} | body | nulls | fields


_HOUR = {"type_": ["Ephemeral"], "ttl": ["One_hour"]}
_CALL = {"id": "c1", "name": "calc", "arguments": {"x": 6}}
_RESULT = ["Tool_result_block", {"tool_use_id": "c1", "content": "42", "cache_control": _HOUR}]
_THOUGHT = ["Reasoning_block", {"text": "Hm.", "signature": "c2ln", "cache_control": None}]

PAR = {
    "0.6.3": [
        par_message("System", content=""),
        par_message("User", content="Hi", name="ann"),
        par_message("Assistant", content=None, tool_calls=[_CALL]),
        par_message("Tool", content="42", tool_call_id="c1", name="calc"),
    ],
    "0.6.4": [
        par_message("User", par_text("Hi", _HOUR), par_image(data=PNG)),
        par_message("Assistant", ["Tool_use_block", _CALL | {"cache_control": None}]),
        par_message("User", _RESULT, par_text("Go on."), name="ann"),
        par_message("Assistant", par_text("Done."), tool_calls=[]),
    ],
    "0.10": [
        par_message("User", par_text("Hi"), reasoning_content=None),
        par_message("Assistant", tool_calls=[_CALL], reasoning_content="Hm."),
        par_message("Tool", par_text("42", _HOUR), tool_call_id="c1", reasoning_content=None),
    ],
    "0.12": [par_message("User", par_image(detail="low"), reasoning_content=None)],
    "0.13": [
        par_message("User", par_image(detail=None, source=["Url", URL])),
        par_message(
            "Assistant",
            _THOUGHT,
            ["Redacted_reasoning_block", {"data": "b3Bh", "cache_control": None}],
            tool_calls=[_CALL],
        ),
        par_message("Tool", par_text("42"), par_image(detail=None), tool_call_id="c1", name="calc"),
    ],
}


def sdk_call(call_id="c1", **fields):
    return {"type": "tool-call", "toolCallId": call_id, "toolName": "calc", "input": {}} | fields


def sdk_result(output, call_id="c1", **fields):
    part = {"type": "tool-result", "toolCallId": call_id, "toolName": "calc", "output": output}
    return part | fields


def sdk_round(output):
    return [
        {"role": "user", "content": "Hi"},
        {"role": "assistant", "content": [sdk_call()]},
        {"role": "tool", "content": [sdk_result(output)]},
    ]


def sdk_reasoning(text, **options):
    return {"type": "reasoning", "text": text, "providerOptions": options}


MARK = {"anthropic": {"cacheControl": {"type": "ephemeral", "ttl": "1h"}}}

AI_SDK = [
    {"role": "system", "content": "Be brief.", "providerOptions": MARK},
    {
        "role": "user",
        "content": [
            {"type": "text", "text": "Look.", "providerOptions": {"acme": {"trace": 1}}},
            {"type": "image", "image": f"data:image/png;base64,{PNG}"},
            {"type": "file", "data": PNG, "mediaType": "image/png", "filename": "a.png"},
        ],
        "providerOptions": MARK,
    },
    {
        "role": "assistant",
        "content": [
            sdk_reasoning("Hm.", anthropic={"signature": "c2ln"}),
            sdk_reasoning("", anthropic={"redactedData": "b3Bh"}),
            sdk_call("s1", providerExecuted=True),
            sdk_result({"type": "json", "value": []}, "s1"),
            sdk_call("c1", providerOptions={"google": {"thoughtSignature": "Z2Vt"}}),
            {"type": "tool-approval-request", "approvalId": "a1", "toolCallId": "c1"},
        ],
    },
    {
        "role": "tool",
        "content": [
            {"type": "tool-approval-response", "approvalId": "a1", "approved": True},
            sdk_result({"type": "json", "value": {"y": 42}}, providerOptions=MARK),
        ],
    },
    {
        "role": "assistant",
        "content": [
            sdk_reasoning("One.", openai={"itemId": "rs_1", "reasoningEncryptedContent": "ZW5j"}),
            sdk_reasoning("Two.", openai={"itemId": "rs_1"}),
            {"type": "text", "text": "It is 42."},
        ],
    },
    {"role": "user", "content": "Thanks."},
]

ANYLLM = {
    "model": "claude-sonnet-4-5",
    "system": [{"content": "Be brief."}],
    "messages": [
        {"role": "user", "content": "Hi", "name": "ann", "extensions": {"trace": 1}},
        {
            "role": "user",
            "content": [
                {
                    "type": "image",
                    "source": {"type": "base64", "media_type": "image/png", "data": PNG},
                    "detail": "low",
                }
            ],
        },
        {
            "role": "assistant",
            "content": [
                {"type": "reasoning", "text": "Hm.", "signature": "c2ln"},
                {"type": "tool_use", "input": None, "provider_options": 5},
                {"type": "tool_call", "id": "c1", "name": "calc", "arguments": '{ "x":6 }'},
            ],
        },
        {"role": "tool", "tool_call_id": "c1", "name": "calc", "content": "no", "is_error": True},
    ],
    "tools": [{"name": "calc", "parameters": {"type": "object"}, "extensions": {"a": 1}}],
    "tool_choice": "auto",
    "temperature": 0.5,
    "max_tokens": 100,
    "seed": 7,
    "reasoning": {"enabled": True, "effort": "low"},
}

BODIES = [("ai-sdk", AI_SDK), ("anyllm", ANYLLM), *[("par", body) for body in PAR.values()]]


def every_block():
    """A conversation with each kind of block, source and result."""
    image = cb.ImageBlock(cb.Base64Source(PNG), "image/png", "low")
    media = [
        image,
        cb.ImageBlock(cb.UrlSource("https://example.com/picture")),
        cb.FileBlock(cb.Base64Source(PDF), "application/pdf", "a.pdf"),
        cb.FileBlock(cb.UrlSource("https://example.com/paper")),
        cb.ImageBlock(cb.UrlSource(URL), "image/png"),
        cb.FileBlock(cb.UrlSource("https://example.com/b.pdf"), "application/pdf", "b.pdf"),
        cb.FileBlock(cb.TextSource("Notes."), filename="a.txt"),
        cb.FileBlock(cb.FileIdSource("file_1", "anthropic")),
        cb.ImageBlock(cb.FileIdSource("file_2")),
    ]
    results = [
        cb.ToolResultBlock("c0", "42", cache_control=cb.CacheControl()),
        cb.ToolResultBlock("c1", "", result={"y": 1}, is_error=True),
        cb.ToolResultBlock("c2", [cb.TextBlock("See:"), *media], is_error=True),
        cb.ToolResultBlock("c3", [image], result=[1]),
        cb.ToolResultBlock("orphan", []),
    ]
    reply = [
        cb.ReasoningBlock("Hm.", "c2ln", "anthropic"),
        cb.ReasoningBlock("", "b3Bh", "anthropic", redacted=True),
        cb.ReasoningBlock("Plain.", issuer="deepseek"),
        cb.TextBlock("Cited.", [cb.Citation(URL)]),
        cb.RefusalBlock("No."),
        *media,
        cb.ReasoningBlock("", "Z2Vt", "gemini"),
        cb.ToolUseBlock("c0", "calc", {"x": 6}),
        cb.ToolUseBlock("c1", "calc", None, '{"x": '),
        cb.ToolUseBlock("c2", "calc", [1]),
        cb.ToolUseBlock("c3", "calc", {}),
    ]
    return cb.Conversation(
        [
            cb.mark_message(cb.SystemMessage([cb.TextBlock("One."), cb.TextBlock("Two.")]), "1h"),
            cb.UserMessage([cb.TextBlock("Look."), *media], "ann"),
            cb.AssistantMessage(reply),
            cb.ToolMessage(results),
        ]
    )
