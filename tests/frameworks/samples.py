"""Bodies as the frameworks and data sets have them, in every spelling that has a hint."""

PNG = "iVBORw0KGgoAAAAN"
URL = "https://example.com/a"
MARK = {"type": "ephemeral"}
CALL = {"name": "f", "args": {"x": 1}, "id": "c1", "type": "tool_call"}


def lc(type, content, **fields):
    return {"type": type, "data": {"content": content, **fields}}


def by(provider):
    return {"model_provider": provider}


CITATION = {
    "type": "web_search_result_location",
    "url": URL,
    "cited_text": "So.",
    "encrypted_index": "e",
}
CITED = [
    lc("human", "Hi"),
    lc(
        "ai",
        [{"type": "text", "text": "So.", "citations": [CITATION]}],
        response_metadata=by("anthropic"),
    ),
]
PHASED = [
    lc("human", "Hi"),
    lc(
        "ai",
        [{"type": "text", "text": "So.", "phase": "commentary", "id": "msg_1"}],
        response_metadata=by("openai"),
    ),
]

LANGCHAIN = [
    [
        lc(
            "system",
            [{"type": "text", "text": "Be brief.", "cache_control": MARK | {"scope": "x"}}],
        ),
        lc(
            "human",
            ["Look", {"type": "image_url", "image_url": {"url": URL, "detail": "low"}}],
            id="m1",
        ),
        lc(
            "human",
            [{"type": "text", "text": "Now"}, {"cachePoint": {"type": "default"}}],
            name="ada",
        ),
        lc(
            "ai",
            [
                {"type": "thinking", "thinking": "Hm.", "signature": "c2ln", "index": 0},
                {"type": "redacted_thinking", "data": "b3Bh"},
                {
                    "type": "server_tool_use",
                    "id": "s1",
                    "name": "web_search",
                    "input": {},
                    "index": 1,
                },
                {
                    "type": "tool_use",
                    "id": "c1",
                    "name": "f",
                    "input": {},
                    "partial_json": '{"x": 1}',
                },
            ],
            tool_calls=[CALL | {"extra": 1}],
            response_metadata=by("anthropic"),
        ),
        lc("tool", "boom", tool_call_id="c1", status="error", name="f", artifact=[1]),
    ],
    [
        lc("chat", "Hi", role="developer"),
        lc("HumanMessageChunk", [{"type": "text", "text": "Hi"}]),
        lc(
            "ai",
            [
                {
                    "type": "reasoning",
                    "id": "rs_1",
                    "encrypted_content": "ZW5j",
                    "summary": [{"type": "summary_text", "text": t} for t in ("One.", "Two.")],
                },
                {
                    "type": "function_call",
                    "call_id": "c1",
                    "name": "f",
                    "arguments": '{"x": 1}',
                    "id": "fc_1",
                },
            ],
            tool_calls=[CALL],
            response_metadata=by("openai"),
        ),
        lc("tool", [{"type": "image", "base64": PNG, "mime_type": "image/png"}], tool_call_id="c1"),
        lc(
            "ai",
            "",
            invalid_tool_calls=[
                {
                    "name": "f",
                    "args": '{"x',
                    "id": None,
                    "error": "cut",
                    "type": "invalid_tool_call",
                }
            ],
        ),
    ],
    {
        "messages": [
            {"type": "human", "content": "Hi", "id": None},
            {
                "lc": 1,
                "type": "constructor",
                "id": ["AIMessage"],
                "kwargs": {"type": "ai", "content": "Yes?"},
            },
            lc(
                "ai",
                "",
                additional_kwargs={
                    "reasoning_content": "Hm.",
                    "function_call": {"name": "f", "arguments": "{}"},
                },
            ),
            lc("function", "1", name="f"),
            lc("ai", [{"type": "tool_use", "id": "c2", "name": "f", "input": {}}]),
        ],
        "step": 3,
    },
    [
        lc(
            "human",
            [
                {
                    "type": "file",
                    "source_type": "base64",
                    "data": "JVBERi0x",
                    "mime_type": "application/pdf",
                }
            ],
        ),
        lc(
            "ai",
            [{"type": "text", "text": "So.", "extras": {"signature": "dGV4"}}],
            tool_calls=[CALL],
            additional_kwargs={"__gemini_function_call_thought_signatures__": {"c1": "Y2Fs"}},
            response_metadata=by("google_genai"),
        ),
        lc("tool", "1", tool_call_id="c1"),
        lc(
            "ai",
            [
                {"type": "reasoning", "reasoning": "", "extras": {"signature": "YmFy"}},
                CALL | {"id": "c2", "extras": {"signature": "b24="}},
            ],
            tool_calls=[CALL | {"id": "c2"}],
            response_metadata=by("google_genai"),
        ),
    ],
]


def part(kind, content, **fields):
    return {"part_kind": kind, "content": content, **fields}


def request(*parts, **fields):
    return {"kind": "request", "parts": list(parts), **fields}


def response(*parts, **fields):
    return {"kind": "response", "parts": list(parts), **fields}


def called(call_id, args, **fields):
    return {
        "part_kind": "tool-call",
        "tool_name": "f",
        "tool_call_id": call_id,
        "args": args,
        **fields,
    }


def returned(call_id, content, kind="tool-return", **fields):
    return part(kind, content, tool_name="f", tool_call_id=call_id, **fields)


PICTURE = {"kind": "binary", "data": PNG, "media_type": "image/png"}
PYDANTIC_AI = [
    [
        request(
            part("system-prompt", "Be brief."),
            part("user-prompt", ["Look", PICTURE, {"kind": "cache-point", "ttl": "1h"}]),
            instructions="Answer in French.",
            run_id="r1",
            metadata={"user": 7},
        ),
        response(
            part("thinking", "Hm.", signature="c2ln", provider_name="anthropic"),
            part(
                "thinking", "", id="redacted_content", signature="b3Bh", provider_name="anthropic"
            ),
            called("c1", '{"x": 1}'),
            called("c2", None),
            called("c3", {"x": 1}),
            called("c4", {}),
            model_name="claude-sonnet-4-5",
        ),
        request(
            returned("c1", [{"msg": "bad"}], "retry-prompt"),
            returned("c2", None),
            returned("c3", PICTURE, outcome="denied"),
            returned("c4", [{"n": 1}, PICTURE]),
            instructions="Answer in French.",
        ),
        request(part("user-prompt", ["And?"]), part("retry-prompt", "Again.")),
    ],
    {
        "messages": [
            request(
                part(
                    "user-prompt",
                    [{"kind": "text-content", "content": "Hi"}, {"kind": "audio-url", "url": URL}],
                ),
                {"part_kind": "tool-availability-delta", "tools_added": ["f"]},
            ),
            response(
                part("thinking", "", signature="YmFy"),
                part("text", "So.", provider_details={"thought_signature": "dGV4"}),
                provider_name="google",
            ),
        ]
    },
]


def said(role, *parts, **fields):
    return {"role": role, "parts": list(parts), **fields}


def text(content):
    return {"type": "text", "content": content}


OTEL = [
    [
        said("developer", text("Be brief.")),
        said(
            "user", text("Look"), {"type": "uri", "uri": URL, "mime_type": "image/png"}, name="ada"
        ),
        said(
            "assistant",
            {"type": "thinking", "content": "Hm."},
            {"type": "tool_call", "name": "f"},
            {"type": "tool_call", "id": "c2", "name": "f", "arguments": '{"x": 1}'},
            finish_reason="tool_call",
        ),
        said(
            "user",
            {"type": "tool_call_response", "response": None},
            {"type": "tool_call_response", "id": "c2", "result": {"n": 1}},
            text("And?"),
        ),
    ],
    {"messages": [said("user", text("Hi"), {"type": "chart", "of": "x"})]},
]

FUNCTION = {"name": "f", "description": "Adds.", "parameters": {"type": "object"}}
HUGGING_FACE = [
    {
        "messages": [
            {"role": "developer", "content": "Be brief."},
            {
                "role": "user",
                "content": [{"type": "image", "base64": PNG}, {"type": "text", "text": "Who?"}],
            },
            {
                "role": "assistant",
                "thinking": "Hm.",
                "tool_calls": [
                    {"type": "function", "function": {"name": "f", "arguments": {"x": 1}}},
                    {"id": "c2", "name": "f", "arguments": '{"x": 2}'},
                ],
            },
            {"role": "tool", "name": "f", "content": "1"},
            {"role": "tool", "tool_call_id": "c2", "content": "2"},
        ],
        "tools": '[{"name": "f"}]',
    },
    {
        "messages": [{"role": "user", "content": "Hi"}],
        "tools": [{"type": "function", "function": FUNCTION}],
    },
    [
        {
            "role": "user",
            "content": [{"type": "image", "path": "a.png"}, {"type": "text", "text": "?"}],
        }
    ],
]


def turns(*pairs):
    return [{"from": who, "value": value} for who, value in pairs]


SHAREGPT = [
    {
        "conversations": turns(
            ("user", "Add."),
            ("function_call", '[{"name":"f","arguments":{"x":1}}]'),
            ("observation", "1"),
            ("gpt", "One."),
        ),
        "system": "Be brief.",
        "tools": [{"type": "function", "function": FUNCTION}],
        "id": "row-1",
    },
    {
        "conversations": turns(
            ("system", "Be brief."),
            ("human", "Add."),
            ("function_call", '[{"name": "f", "arguments": {}}, {"name": "g", "arguments": {}}]'),
            ("observation", "1"),
            ("observation", "2"),
        ),
        "tools": '[{"name": "f"}]',
    },
]

SHAREGPT.append(
    {"conversations": [*SHAREGPT[1]["conversations"][:3], *turns(("observation", '["F",{"g":1}]'))]}
)
LANGCHAIN.append(
    [
        lc(
            "human",
            [{"type": "file", "url": URL, "extras": {"filename": "a.pdf", "cache_control": MARK}}],
        ),
        lc(
            "ai",
            [
                {
                    "type": "server_tool_use",
                    "id": "s1",
                    "name": "web_search",
                    "input": {},
                    "partial_json": '{"q":1}',
                }
            ],
            tool_calls=[CALL],
            response_metadata=by("anthropic"),
        ),
        lc("tool", [{"url": URL}], tool_call_id="c1"),
    ]
)

LANGCHAIN += [CITED, PHASED]

BODIES = {
    "langchain": LANGCHAIN,
    "pydantic-ai": PYDANTIC_AI,
    "otel": OTEL,
    "huggingface": HUGGING_FACE,
    "sharegpt": SHAREGPT,
}
