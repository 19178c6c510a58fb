"""An edit to a canonical field reaches the wire, and the old value is nowhere in the body."""

import json

import pytest
from tests.formats import request_bodies as b
from tests.formats.request_bodies import REQUESTS
from tests.formats.support import MODELS, blocks_of, cases

import contentblocks as cb

OLD = "private"
SPELLED = f'{{\n "note" : "{OLD}"}}'
ASKED = (b.user([b.A]), b.assistant([b.entry_call()]))

# fmt: off
HOLDERS = {
    "anthropic": {
        "system string": b.anthropic(system=OLD),
        "result": b.anthropic(b.user(), b.assistant([b.thinking(OLD), b.use(input={"note": OLD})]), b.user([b.result(content=[b.text(OLD)])])),
    },
    "openai-chat": {
        "odd spelling": b.chat(b.assistant([b.text(OLD)], tool_calls=[b.call("c1", SPELLED)]), b.answer(content=OLD)),
        "cut arguments": b.chat(b.assistant(None, tool_calls=[b.call("c1", SPELLED[:-1])]), b.answer()),
        "mirrored reasoning": b.chat(b.assistant("A", reasoning=OLD, reasoning_content=OLD, reasoning_details=[b.typed("reasoning.text", text=OLD)])),
        "thinking chunks": b.chat(b.assistant([b.tagged("thinking", [b.text(OLD), b.text(OLD)])])),
        "thinking blocks of a gateway": b.chat(b.assistant("A", reasoning_content=OLD, thinking_blocks=[b.thinking(OLD)])),
        "thinking as a string": b.chat(b.assistant([b.thinking(OLD), b.text("A")])),
        "refusal": b.chat(b.assistant(None, refusal=OLD)),
    },
    "openai-responses": {
        "strings": b.responses(input=OLD, instructions=OLD),
        "items": b.responses(b.user(), b.item_reasoning(OLD, id="rs_1"), b.assistant([b.said(OLD)], id="msg_1"), b.item_call("c1", SPELLED), b.item_output("c1", OLD)),
    },
    "gemini": {
        "signed": b.gemini(b.parts("model", {"text": OLD, "thought": True}, {"text": OLD, **b.SIGNATURE}, b.part_call(args={"note": OLD})), b.parts("user", b.part_result({"result": OLD}))),
        "json result": b.gemini(b.parts("model", b.part_call()), b.parts("user", b.part_result({"note": OLD}))),
    },
    "bedrock": {
        "guarded and cited": b.bedrock(b.user([{"guardContent": {"text": {"text": OLD}}}]), b.assistant([{"citationsContent": {"content": [{"text": OLD}] * 2}}])),
        "json results": b.bedrock(*ASKED, b.user([b.entry_result("c1", {"json": {"note": OLD}}, {"text": OLD})])),
    },
    "ollama": {"all": b.ollama(b.assistant(OLD, thinking=OLD, tool_calls=[b.native_call()]), b.turn("tool", OLD))},
}
# fmt: on


def redact(blocks):
    for block in blocks:
        if hasattr(block, "text"):
            block.text = block.text.replace(OLD, "[gone]")
        elif type(block) is cb.ToolUseBlock:
            block.arguments = {"note": "[gone]"}
        elif type(block) is cb.ToolResultBlock and type(block.content) is list:
            redact(block.content)
        elif type(block) is cb.ToolResultBlock and block.result is None:
            block.content = "[gone]"
        elif type(block) is cb.ToolResultBlock:
            block.result = {"note": "[gone]"}


@pytest.mark.parametrize(("format", "name"), cases(HOLDERS))
def test_a_redacted_value_is_gone(format, name):
    conversation = cb.read_request(HOLDERS[format][name], format)
    for message in conversation.messages:
        redact(message.content_blocks)
    sent = json.dumps(cb.write_request(conversation, format)[0])
    assert "[gone]" in sent
    assert OLD not in sent


@pytest.mark.parametrize(("format", "name"), cases(REQUESTS))
def test_edits_show_whatever_the_spelling(format, name):
    conversation = cb.read_request(REQUESTS[format][name], format)
    conversation.messages.append(cb.UserMessage([cb.TextBlock("")]))
    texts, calls = blocks_of(conversation, cb.TextBlock), blocks_of(conversation, cb.ToolUseBlock)
    for index, block in enumerate(texts):
        block.text = f"text {index}."
    for index, block in enumerate(calls):
        block.arguments = {"call": index}
    again = cb.read_request(cb.write_request(conversation, format)[0], format)
    assert [block.text for block in blocks_of(again, cb.TextBlock)] == [t.text for t in texts]
    assert [c.arguments for c in blocks_of(again, cb.ToolUseBlock)] == [c.arguments for c in calls]


@pytest.mark.parametrize("format", ["gemini", "bedrock"])
def test_text_given_to_a_json_result_shows(format):
    body = {
        "gemini": HOLDERS["gemini"]["json result"],
        "bedrock": b.bedrock(*ASKED, b.user([b.entry_result("c1", {"json": {"note": OLD}})])),
    }[format]
    conversation = cb.read_request(body, format)
    blocks_of(conversation, cb.ToolResultBlock)[0].content = "[gone]"
    assert "[gone]" in json.dumps(cb.write_request(conversation, format)[0])


@pytest.mark.parametrize("format", MODELS)
def test_edits_to_tools_and_settings_show(format):
    conversation = cb.read_request(REQUESTS[format]["ordinary"], format)
    conversation.tools[0].parameters["required"] = []
    conversation.settings.max_tokens, conversation.settings.temperature = 77, None
    again = cb.read_request(cb.write_request(conversation, format)[0], format)
    assert (again.tools, again.settings) == (conversation.tools, conversation.settings)


@pytest.mark.parametrize(
    ("format", "marks"),
    [("anthropic", [b.MARK]), ("bedrock", [b.POINT["cachePoint"]])]
    + [(format, []) for format in ("openai-chat", "openai-responses", "gemini", "ollama")],
)
def test_a_new_mark_goes_out_only_where_it_is_understood(format, marks):
    conversation = cb.read_request(REQUESTS[format]["ordinary"], format)
    conversation.messages[0] = cb.mark_message(conversation.messages[0])
    model = MODELS[format] if marks else None
    body, changes = cb.write_request(conversation, format, model=model)
    if marks:
        last = body["system"][-1]
        assert [last.get("cache_control") or last["cachePoint"]] == marks
    else:
        assert body == REQUESTS[format]["ordinary"]
        assert [change.kind for change in changes] == ["omitted"]


def test_a_removed_mark_takes_its_unread_keys_along():
    body = b.anthropic(b.user([b.text("A", cache_control={**b.MARK, "scope": "global"})]))
    conversation = cb.read_request(body, "anthropic")
    conversation.messages[0].content_blocks[0].cache_control = None
    assert cb.write_request(conversation, "anthropic")[0] == b.anthropic(b.user([b.text("A")]))
