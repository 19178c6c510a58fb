"""Cache marks that the caller placed: kept wherever they sit, and legal in the final body."""

import pytest
from tests.switching import wire
from tests.switching.build import (
    CLAUDE,
    LONG_MARK,
    MARK,
    MODELS,
    OPENAI,
    assistant,
    call,
    codes,
    exchange,
    file,
    image,
    marked,
    result,
    results,
    system,
    talk,
    tool,
    user,
)
from tests.switching.judge import write

import contentblocks as cb

MARKING = [*((f, MODELS[f]) for f in CLAUDE), ("openai-chat", "anthropic/claude-sonnet-4.5")]
PLACES = {
    "tool": talk(user("Go."), tools=[tool(cache_control=MARK)]),
    "system": talk(system(marked("Be brief.")), user("Go.")),
    "user text": talk(user(marked("Go."))),
    "image": talk(user("Go.", image(cache_control=MARK))),
    "document": talk(user("Go.", file(cache_control=MARK))),
    "assistant text": talk(user("Go."), assistant(marked("Yes.")), user("More.")),
    "call": talk(user("Go."), assistant("Yes.", call("a", cache_control=MARK)), results("a")),
    "result": talk(*exchange(result("a", cache_control=MARK))),
    "text in a result": talk(*exchange(result("a", [marked("done")]))),
    "text in a failed result": talk(*exchange(result("a", [marked("no")], is_error=True))),
}
THOUGHT = cb.ReasoningBlock("hm", "c2ln", "anthropic", cache_control=MARK)


def marked_kinds(format, body):
    """The kind of each part that has a mark on it or after it."""
    parts = wire.parts(format, body)
    return [
        parts[index - (part.kind == "mark")].kind
        for index, part in enumerate(parts)
        if part.kind == "mark" or "cache_control" in part.wire
    ]


@pytest.mark.parametrize(("format", "model"), MARKING)
@pytest.mark.parametrize("place", PLACES)
def test_a_mark_is_kept_wherever_it_sits(place, format, model):
    assert len(wire.marks(write(PLACES[place], format, model)[0])) == 1


@pytest.mark.parametrize("format", [*OPENAI, "gemini", "ollama"])
@pytest.mark.parametrize("place", PLACES)
def test_a_mark_is_omitted_for_a_model_without_marks(place, format):
    body, changes = write(PLACES[place], format, lossy=True)
    assert wire.marks(body) == [] and "no-cache-marks" in codes(changes, "omitted")


@pytest.mark.parametrize("format", OPENAI)
@pytest.mark.parametrize("place", ["system", "user text", "image", "document", "result"])
def test_newer_gpt_models_get_a_breakpoint(place, format):
    assert wire.marks(write(PLACES[place], format, "gpt-5.6")[0]) == [{"mode": "explicit"}]


@pytest.mark.parametrize(("format", "model"), MARKING)
def test_splitting_a_message_does_not_multiply_its_mark(format, model):
    question, reply, answers = exchange("a", "b", "c")
    conversation = talk(
        system(marked("Be brief.")), question, reply, cb.mark_message(answers), user(marked("So?"))
    )
    assert len(wire.marks(write(conversation, format, model)[0])) == 3


@pytest.mark.parametrize(("format", "model"), MARKING)
def test_the_limit_counts_tools_system_and_messages_together(format, model):
    texts = [marked(f"Part {number}.") for number in range(4)]
    conversation = talk(system(marked("Be brief.")), user(*texts), tools=[tool(cache_control=MARK)])
    body, changes = write(conversation, format, model)
    assert len(wire.marks(body)) == 4
    assert [(change.kind, change.path) for change in changes] == [
        ("omitted", f"/messages/1/content_blocks/{index}/cache_control") for index in (0, 1)
    ]


def test_automatic_caching_takes_one_of_the_four():
    automatic = {"anthropic": {"cache_control": {"type": "ephemeral"}}}
    conversation = talk(user(*map(marked, "abcd"), "Go."), options=automatic)
    assert len(wire.marks(write(conversation, "anthropic")[0])) == 3


@pytest.mark.parametrize("format", OPENAI)
def test_openai_keeps_more_than_four(format):
    assert len(wire.marks(write(talk(user(*map(marked, "abcdef"))), format, "gpt-5.6")[0])) == 6


@pytest.mark.parametrize(("format", "model"), MARKING)
def test_a_long_lifetime_never_follows_a_short_one(format, model):
    messages = system(marked("Be brief.", LONG_MARK)), user("Go.")
    conversation = talk(*messages, tools=[tool(cache_control=MARK)])
    body, changes = write(conversation, format, model)
    assert [mark["ttl"] for mark in wire.marks(body)] == ["1h", "1h"]
    assert codes(changes) == codes(cb.check(conversation, format, model=model)) == ["ttl-order"]


@pytest.mark.parametrize("format", CLAUDE)
@pytest.mark.parametrize(
    ("message", "expected"),
    [
        (user(image(), marked("")), ["other"]),
        (assistant("ok", THOUGHT), ["text"]),
        (assistant(THOUGHT), ["text"]),
    ],
)
def test_a_mark_moves_off_what_cannot_carry_it(format, message, expected):
    body, changes = write(talk(user("Go."), message, user("More.")), format)
    assert marked_kinds(format, body) == expected
    assert "mark-place" in codes(changes)


def test_an_older_claude_on_bedrock_gets_no_lifetime():
    conversation = talk(user(marked("Go.", LONG_MARK)))
    body, _ = write(conversation, "bedrock", "anthropic.claude-3-7-sonnet-20250219-v1:0")
    assert wire.marks(body) == [{"type": "default"}]


def test_writing_for_one_provider_leaves_the_marks_for_the_next():
    conversation = talk(system(marked("Be brief.")), user(marked("Go.")))
    assert wire.marks(write(conversation, "openai-chat")[0]) == []
    assert len(wire.marks(write(conversation, "anthropic")[0])) == 2


def test_a_system_message_that_will_be_cleared_carries_no_mark():
    passing = cb.SystemMessage(
        [cb.TextBlock("For now.")],
        provider_options={"anthropic": {"clear_at": "next_user_message"}},
    )
    messages = [cb.UserMessage([cb.TextBlock("Hi")]), cb.mark_message(passing)]
    body, changes = cb.write_request(cb.Conversation(messages), "anthropic", model="claude-opus-5")
    assert body["messages"][1]["content"] == [{"type": "text", "text": "For now."}]
    assert "mark-nowhere" in [change.code for change in changes]


@pytest.mark.parametrize(
    ("format", "key", "result"),
    [
        ("openai-chat", "messages", {"role": "tool", "tool_call_id": "c", "content": []}),
        (
            "openai-responses",
            "input",
            {"type": "function_call_output", "call_id": "c", "output": []},
        ),
    ],
)
def test_a_result_that_was_read_with_no_parts_takes_no_mark(format, key, result):
    start = cb.Conversation([user("Hi"), assistant(cb.ToolUseBlock("c", "f", {}))])
    request, _ = cb.write_request(start, format, model="gpt-5.6")
    request[key].append(result)
    conversation = cb.read_request(request, format)
    planned, changes = cb.write_request(cb.apply_breakpoints(conversation, format), format)
    assert (planned[key][-1], changes) == (result, [])
    conversation.messages[-1] = cb.mark_message(conversation.messages[-1])
    body, changes = cb.write_request(conversation, format)
    assert (body, [change.code for change in changes]) == (request, ["mark-nowhere"])
