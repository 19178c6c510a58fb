"""Marks set by hand never make a request that the provider refuses."""

import pytest

import contentblocks as cb

from .builders import (
    AUTOMATIC,
    BEDROCK_CLAUDE,
    LIMITED,
    PNG,
    THOUGHT,
    UNLIMITED,
    assistant,
    request,
    system,
    tool,
    tool_round,
    user,
    wire_ttls,
)

mark = cb.mark_message


def written(conversation, format):
    body, changes = cb.write_request(conversation, format)
    return body, [change.code for change in changes if change.path.endswith("/cache_control")]


@pytest.mark.parametrize(("format", "model"), LIMITED)
def test_each_role_keeps_its_mark(format, model):
    calls, results = tool_round(3)
    messages = [mark(system()), mark(user()), mark(assistant()), user(), calls, mark(results)]
    body, codes = written(request(*messages, tools=[tool()], model=model), format)
    assert (wire_ttls(body), codes) == (["5m"] * 4, [])


@pytest.mark.parametrize(("format", "model"), LIMITED)
def test_a_fifth_mark_is_left_out(format, model):
    turns = [message for _ in range(4) for message in (mark(user()), assistant())]
    body, codes = written(request(mark(system()), *turns, user(), model=model), format)
    assert (len(wire_ttls(body)), codes) == (4, ["too-many-marks"])


def test_the_top_level_mark_takes_a_slot():
    turns = [message for _ in range(4) for message in (mark(user()), assistant())]
    body, codes = written(request(*turns, user(), options=AUTOMATIC), "anthropic")
    assert (len(wire_ttls(body)), codes) == (4, ["too-many-marks"])


@pytest.mark.parametrize(("format", "model"), LIMITED)
def test_a_short_lifetime_before_a_long_one_is_raised(format, model):
    conversation = request(mark(system(), "1h"), user(), tools=[cb.mark_tool(tool())], model=model)
    body, codes = written(conversation, format)
    assert (wire_ttls(body), codes) == (["1h", "1h"], ["ttl-order"])


def test_a_mark_on_empty_text_moves_to_the_image():
    body, codes = written(request(mark(cb.UserMessage([PNG, cb.TextBlock("")]))), "anthropic")
    assert [(p["type"], "cache_control" in p) for p in body["messages"][0]["content"]] == [
        ("image", True)
    ]
    assert codes == ["mark-place"]


def test_no_cache_point_follows_reasoning():
    after_text, alone = (
        written(request(user(), mark(reply), user(), model=BEDROCK_CLAUDE), "bedrock")
        for reply in (
            cb.AssistantMessage([cb.TextBlock("ok"), THOUGHT]),
            cb.AssistantMessage([THOUGHT]),
        )
    )
    entries = [next(iter(entry)) for entry in after_text[0]["messages"][1]["content"]]
    assert entries == ["text", "cachePoint", "reasoningContent", "text"]
    assert after_text[1] == ["mark-place"]
    assert len(wire_ttls(alone[0])) == 1  # after the text that ends the turn


@pytest.mark.parametrize(("format", "model"), UNLIMITED)
def test_only_newer_openai_models_get_breakpoints(format, model):
    assert wire_ttls(written(request(mark(system()), user(), model=model), format)[0]) == ["5m"]
    body, codes = written(request(mark(system()), user(), model="gpt-4.1"), format)
    assert (wire_ttls(body), codes) == ([], ["no-cache-marks"])
