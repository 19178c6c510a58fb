import pytest
from tests.library_formats.samples import (
    AI_SDK,
    PDF,
    PNG,
    URL,
    every_block,
    round_trip,
    sdk_call,
    sdk_result,
    sdk_round,
    spelled,
    summary,
)

import contentblocks as cb


def sent_to(format, body=AI_SDK, **options):
    return cb.write_request(cb.read_request(body, "ai-sdk"), format, **options)[0]


def test_marks_and_signatures_reach_anthropic():
    body, mark = sent_to("anthropic"), {"type": "ephemeral", "ttl": "1h"}
    user, reply, _, _, answer = (turn["content"] for turn in body["messages"][:5])
    assert [part[-1]["cache_control"] for part in (body["system"], user, answer)] == [mark] * 3
    assert reply[:2] == [
        {"type": "thinking", "thinking": "Hm.", "signature": "c2ln"},
        {"type": "redacted_thinking", "data": "b3Bh"},
    ]
    assert "Z2Vt" not in spelled(body)


def test_a_thought_signature_reaches_gemini_on_its_call():
    (part,) = sent_to("gemini")["contents"][3]["parts"]
    assert (part["thoughtSignature"], part["functionCall"]["name"]) == ("Z2Vt", "calc")


def test_the_summaries_of_one_item_reach_openai_as_one():
    (item,) = [i for i in sent_to("openai-responses")["input"] if i.get("type") == "reasoning"]
    assert (item["id"], item["encrypted_content"]) == ("rs_1", "ZW5j")
    assert [part["text"] for part in item["summary"]] == ["One.", "Two."]


@pytest.mark.parametrize(
    "options",
    [
        {"anthropic": {"cache_control": {"type": "ephemeral"}}},
        {"bedrock": {"cachePoint": {"type": "default"}}},
        {name: {"cacheControl": {"type": "ephemeral"}} for name in ("anthropic", "openrouter")},
    ],
)
def test_a_mark_in_any_spelling_goes_when_it_is_removed(options):
    conversation = round_trip(
        [{"role": "user", "content": "Hi", "providerOptions": options}], "ai-sdk"
    )
    (block,) = conversation.messages[0].content_blocks
    assert block.cache_control == cb.CacheControl()
    block.cache_control = None
    assert cb.write_request(conversation, "ai-sdk")[0] == [{"role": "user", "content": "Hi"}]


@pytest.mark.parametrize(
    ("output", "content", "result", "is_error"),
    [
        ({"type": "text", "value": "42"}, "42", None, None),
        ({"type": "json", "value": 0}, "", 0, None),
        ({"type": "json", "value": "42"}, "", "42", None),
        ({"type": "json", "value": None}, "null", None, None),
        ({"type": "error-text", "value": "no"}, "no", None, True),
        ({"type": "error-json", "value": {"code": 1}}, "", {"code": 1}, True),
        ({"type": "execution-denied", "reason": "no"}, "no", None, True),
        (
            {"type": "execution-denied"},
            "The call was denied, and the tool did not run.",
            None,
            True,
        ),
        ({"type": "content", "value": []}, [], None, None),
    ],
)
def test_each_kind_of_output(output, content, result, is_error):
    (block,) = round_trip(sdk_round(output), "ai-sdk").messages[2].content_blocks
    assert (block.content, block.result, block.is_error) == (content, result, is_error)


@pytest.mark.parametrize(
    ("item", "kind", "source"),
    [
        ({"type": "image-data", "data": PNG, "mediaType": "image/png"}, "image", "base64"),
        ({"type": "media", "data": PDF, "mediaType": "application/pdf"}, "file", "base64"),
        ({"type": "file-data", "data": PNG, "mediaType": "image/png"}, "image", "base64"),
        ({"type": "image-url", "url": URL}, "image", "url"),
        ({"type": "file-url", "url": URL}, "file", "url"),
        ({"type": "file-id", "fileId": "f"}, "file", "file_id"),
        ({"type": "image-file-id", "fileId": {"google": "files/f"}}, "image", "file_id"),
        ({"type": "file-reference", "providerReference": {"openai": "f"}}, "file", "file_id"),
        (
            {"type": "file", "data": {"type": "text", "text": "a"}, "mediaType": "text"},
            "file",
            "text",
        ),
        (
            {"type": "file", "data": {"type": "url", "url": URL}, "mediaType": "image"},
            "image",
            "url",
        ),
    ],
)
def test_each_kind_of_media_in_an_output(item, kind, source):
    conversation = round_trip(sdk_round({"type": "content", "value": [item]}), "ai-sdk")
    (block,) = conversation.messages[2].content_blocks[0].content
    assert (block.type, block.source.type) == (kind, source)


def test_system_text_beside_the_messages():
    body = {"system": "Be brief.", "messages": AI_SDK[1:], "maxRetries": 1}
    assert round_trip(body, "ai-sdk").messages[0].content_blocks == [cb.TextBlock("Be brief.")]


def test_version_4():
    call = {"type": "tool-call", "toolCallId": "c1", "toolName": "calc", "args": {"x": 6}}
    result = {"type": "tool-result", "toolCallId": "c1", "toolName": "calc", "result": {"y": 1}}
    thoughts = [
        {"type": "reasoning", "text": "Hm.", "signature": "c2ln"},
        {"type": "redacted-reasoning", "data": "b3Bh"},
    ]
    for text in (None, '{"y":1}', "One."):
        content = {"experimental_content": [{"type": "text", "text": text}]} if text else {}
        body = [
            {
                "role": "user",
                "content": [{"type": "file", "data": PDF, "mimeType": "application/pdf"}],
            },
            {"role": "assistant", "content": [*thoughts, call]},
            {"role": "tool", "content": [result | content | {"isError": True}]},
        ]
        round_trip(body, "ai-sdk")
        _, reply, answer = (turn["content"] for turn in sent_to("anthropic", body)["messages"])
        assert [part["type"] for part in reply] == ["thinking", "redacted_thinking", "tool_use"]
        assert answer[0]["is_error"] and spelled(text or '{"y":1}') in spelled(answer)


def test_fields_with_no_key_of_their_own_come_back():
    options = {"anthropic": {"citations": {"enabled": True}}}
    document = cb.FileBlock(cb.Base64Source(PDF), "application/pdf", provider_options=options)
    reply = [
        cb.ReasoningBlock("Hm.", "c2ln", "deepseek"),
        cb.TextBlock("Yes.", [cb.Citation(URL, "A")]),
    ]
    conversation = cb.Conversation([cb.UserMessage([document], "ann"), cb.AssistantMessage(reply)])
    body, changes = cb.write_request(conversation, "ai-sdk")
    assert (changes, round_trip(body, "ai-sdk")) == ([], conversation)


def test_another_formats_option_is_stored():
    options = {"anthropic": {"context": "From the archive."}}
    document = cb.FileBlock(cb.Base64Source(PDF), "application/pdf", provider_options=options)
    conversation = cb.Conversation([cb.UserMessage([document])])
    body, changes = cb.write_request(conversation, "ai-sdk")
    assert (changes, round_trip(body, "ai-sdk")) == ([], conversation)


def test_only_a_file_id_in_a_message_is_lost():
    _, changes = cb.write_request(every_block(), "ai-sdk", lossy=True)
    assert {change.message for change in changes if change.kind == "lost"} == {
        f"this ai-sdk model cannot take an untyped {kind} given as file id; it is left out"
        for kind in ("file", "image")
    }


def test_what_stands_beside_the_messages_is_listed():
    conversation = cb.Conversation(
        [], [cb.OtherTool("anthropic.bash")], cb.Settings(top_p=1), {"gemini": {"labels": {"a": 1}}}
    )
    assert summary(cb.write_request(conversation, "ai-sdk")[1]) == [
        ("omitted", "/provider_options/gemini/labels"),
        ("omitted", "/tools"),
        ("omitted", "/settings/top_p"),
    ]


@pytest.mark.parametrize(
    ("message", "path"),
    [
        ({"role": "user", "parts": []}, "/0/parts"),
        ({"role": "system", "content": []}, "/0/content"),
        ({"role": "user", "content": [{"type": "file", "data": 5}]}, "/0/content/0/data"),
        ({"role": "tool", "content": [sdk_result({"type": "xml"})]}, "/0/content/0/output/type"),
        (
            {"role": "user", "content": "", "providerOptions": {"contentblocks": {"name": 5}}},
            "/0/providerOptions/contentblocks/name",
        ),
    ],
)
def test_malformed_data_is_refused_with_its_path(message, path):
    with pytest.raises(cb.FormatError) as caught:
        cb.read_request([message], "ai-sdk")
    assert caught.value.path == path


def test_a_reply_is_one_assistant_message():
    message = {"role": "assistant", "content": [sdk_call()]}
    expected = cb.AssistantMessage([cb.ToolUseBlock("c1", "calc", {})])
    assert cb.read_response([message], "ai-sdk").message == expected
    beside = {"finishReason": "tool-calls", "usage": {"inputTokens": 3}, "modelId": "m", "id": "r"}
    for body in (message | beside, {"messages": [message]} | beside):
        assert cb.read_response(body, "ai-sdk") == cb.Response(
            expected, "tool_use", cb.Usage(3), "m", "r"
        )
    with pytest.raises(cb.FormatError, match="one assistant message"):
        cb.read_response(AI_SDK, "ai-sdk")
