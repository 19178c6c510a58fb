import json
import random
from dataclasses import replace

import pytest

import contentblocks as cb

from .builders import (
    AUTOMATIC,
    BEDROCK_CLAUDE,
    GPT,
    LIMITED,
    LONG,
    PNG,
    THOUGHT,
    UNLIMITED,
    assistant,
    extended,
    purposes,
    request,
    stored,
    system,
    tool,
    tool_round,
    user,
    wire_ttls,
)


def sent(conversation, format="anthropic", **options):
    body, changes = cb.write_request(cb.apply_breakpoints(conversation, format, **options), format)
    assert [change for change in changes if change.path.endswith("cache_control")] == []
    return body


def test_marks_the_tools_the_system_prompt_and_the_tail():
    plan = cb.plan_breakpoints(request(system(), user(), tools=[tool("a"), tool("b")]), "anthropic")
    assert [(mark.purpose, mark.path) for mark in plan.used] == [
        ("tools", "/tools/1"),
        ("system", "/messages/0/content_blocks/0"),
        ("tail", "/messages/1/content_blocks/0"),
    ]
    assert ["under the minimum" in mark.reason for mark in plan.used] == [True, False, False]
    assert plan.dropped == []


@pytest.mark.parametrize(("format", "model"), LIMITED + UNLIMITED)
@pytest.mark.parametrize("width", [1, 9, 10, 25])
@pytest.mark.parametrize("keeps_output", [True, False])
def test_an_agent_loop_reads_all_of_its_last_request(format, model, width, keeps_output):
    options = {format: {"prompt_cache_options": {"mode": "explicit"}}} if model == GPT else None
    history = request(system(), user(), tools=[tool()], model=model, options=options)
    requests = []
    for turn in range(6):
        requests.append(stored(cb.apply_breakpoints(history, format)))
        history = extended(
            requests[-1] if keeps_output else history, *tool_round(width, f"t{turn}_")
        )
    reports = cb.price_run(requests, format).reports
    assert [r.read_tokens for r in reports[1:]] == [r.input_tokens for r in reports[:-1]]
    counts = [len(wire_ttls(cb.write_request(marked, format)[0])) for marked in requests]
    if model != GPT:
        assert max(counts) == (4 if width >= 10 else 3)
    elif keeps_output:
        assert counts == [2, 3, 4, 5, 6, 7]


def test_results_that_the_writer_adds_count_towards_the_lookback():
    interrupted = request(system(), user(), tool_round(12)[0], user("Stop."))
    used = purposes(cb.plan_breakpoints(interrupted, "anthropic").used)
    assert used["previous"] == "/messages/1/content_blocks/0"


def test_finds_its_last_tail_after_many_unplanned_turns():
    first = cb.apply_breakpoints(request(system(), user()), "anthropic")
    second = cb.apply_breakpoints(extended(first, *[assistant(), user()] * 15), "anthropic")
    assert cb.explain_cache(first, second, "anthropic").cause is None
    assert cb.apply_breakpoints(second, "anthropic") == second


def test_keeps_the_start_of_a_turn_whose_thinking_will_be_dropped():
    history, requests = request(system(), user(LONG), model="claude-sonnet-4-5"), []
    turns = [tool_round(1, f"t{n}_", thinking=True) for n in range(12)] + [[assistant(), user()]]
    for turn in [[], *turns]:
        history = cb.apply_breakpoints(extended(history, *turn), "anthropic")
        requests.append(history)
    reports = cb.price_run(requests, "anthropic", times=range(0, 14 * 60, 60)).reports
    assert reports[-1].cause == "thinking-dropped"
    assert reports[-1].read_tokens == reports[0].input_tokens


def test_a_varying_last_system_block_leaves_the_rest_cached():
    first, second = (
        cb.apply_breakpoints(request(system(), system(f"You serve {name}."), user()), "anthropic")
        for name in ("Acme", "Globex")
    )
    assert cb.explain_cache(first, second, "anthropic").hit


def test_the_callers_marks_and_the_top_level_one_take_slots():
    messages = [
        system(),
        cb.mark_message(user()),
        assistant(),
        cb.mark_message(user()),
        assistant(),
    ]
    conversation = request(*messages, user(), tools=[tool()], options=AUTOMATIC)
    plan = cb.plan_breakpoints(conversation, "anthropic")
    assert [mark.purpose for mark in plan.used] == ["system", "caller", "caller", "automatic"]
    assert [str(mark) for mark in plan.dropped] == ["/tools/0: the limit of 4 marks is reached"]
    assert len(wire_ttls(sent(conversation))) == 4


def test_marks_that_the_writer_will_drop_are_listed():
    turns = [m for n in range(5) for m in (assistant(), cb.mark_message(user(f"Turn {n}.")))]
    plan = cb.plan_breakpoints(request(user(), *turns), "anthropic")
    assert [mark.purpose for mark in plan.used] == ["caller"] * 4
    assert purposes(plan.dropped) == {"caller": "/messages/2/content_blocks/0"}


def test_a_lower_limit_leaves_slots_free():
    conversation = request(system(), user(), tools=[tool()])
    assert [m.purpose for m in cb.plan_breakpoints(conversation, "anthropic", limit=1).used] == [
        "tail"
    ]
    assert wire_ttls(sent(conversation, limit=0)) == []


def test_its_own_lifetimes_give_way_to_the_callers():
    raised = request(system(), cb.mark_message(user(), "1h"), assistant(), user())
    assert wire_ttls(sent(raised)) == ["1h", "1h", "5m"]
    lowered = request(cb.mark_message(system()), user(), tools=[tool()])
    assert wire_ttls(sent(lowered, ttl="1h")) == ["1h", "5m", "5m"]
    assert "it is not 1h" in cb.plan_breakpoints(lowered, "anthropic", ttl="1h").used[-1].reason


@pytest.mark.parametrize(
    ("format", "model"), [("bedrock", "anthropic.claude-sonnet-4-20250514-v1:0"), *UNLIMITED]
)
def test_a_model_with_no_long_lifetime_gets_its_default(format, model):
    assert wire_ttls(sent(request(system(), user(), model=model), format, ttl="1h")) == ["5m"] * 2


@pytest.mark.parametrize(
    ("format", "model", "last", "path"),
    [
        (
            "anthropic",
            None,
            cb.UserMessage([PNG, cb.TextBlock("")]),
            "/messages/1/content_blocks/0",
        ),
        ("anthropic", None, cb.AssistantMessage([THOUGHT]), "/messages/0/content_blocks/0"),
        (
            "bedrock",
            BEDROCK_CLAUDE,
            cb.AssistantMessage([cb.TextBlock("ok"), THOUGHT]),
            "/messages/1/content_blocks/0",
        ),
        (
            "anthropic",
            None,
            cb.AssistantMessage([cb.TextBlock("ok"), cb.OtherBlock("gemini.trace", {})]),
            "/messages/1/content_blocks/0",
        ),
        ("openai-responses", GPT, assistant(), "/messages/0/content_blocks/0"),
    ],
)
def test_skips_blocks_that_cannot_carry_a_mark(format, model, last, path):
    plan = cb.plan_breakpoints(request(user(), last), format, model=model)
    assert purposes(plan.used)["tail"] == path


def test_skips_deferred_tools_and_system_text_that_is_cleared():
    deferred = replace(tool("late"), provider_options={"anthropic": {"defer_loading": True}})
    cleared = replace(system(), provider_options={"anthropic": {"clear_at": "next_user_message"}})
    conversation = request(user(), cleared, tools=[tool(), deferred], model="claude-opus-4-8")
    assert purposes(cb.plan_breakpoints(conversation, "anthropic").used) == {
        "tools": "/tools/0",
        "tail": "/messages/0/content_blocks/0",
    }


@pytest.mark.parametrize(
    ("format", "model", "used", "dropped"),
    [
        ("bedrock", "amazon.nova-pro-v1:0", {"system", "tail"}, {"tools"}),
        ("bedrock", "amazon.ergo-v1", {"system"}, {"tools", "tail"}),
        ("openai-chat", "google/gemini-2.5-pro", {"system"}, {"tools", "tail"}),
    ],
)
def test_some_models_take_marks_only_in_some_places(format, model, used, dropped):
    plan = cb.plan_breakpoints(request(system(), user(), tools=[tool()]), format, model=model)
    assert (set(purposes(plan.used)), set(purposes(plan.dropped))) == (used, dropped)


@pytest.mark.parametrize(
    ("format", "model", "why"),
    [
        ("openai-chat", "gpt-4.1", "automatic"),
        ("gemini", "gemini-2.5-pro", "automatic"),
        ("ollama", "llama3.2", "no prompt cache"),
        ("bedrock", "meta.llama3-70b", "takes no cache marks"),
    ],
)
def test_elsewhere_it_changes_nothing_and_says_why(format, model, why):
    conversation = request(cb.mark_message(system()), user(), model=model)
    plan = cb.plan_breakpoints(conversation, format)
    assert plan.used == []
    assert [why in mark.reason for mark in plan.dropped] == [True, True]
    assert cb.apply_breakpoints(conversation, format) == conversation


def test_a_callers_mark_in_place_of_the_planners_stays():
    marked = cb.apply_breakpoints(request(system(), user()), "anthropic")
    marked.messages[1] = cb.mark_message(marked.messages[1], "5m")
    later = cb.plan_breakpoints(stored(extended(marked, assistant(), user())), "anthropic")
    assert purposes(later.used)["caller"] == "/messages/1/content_blocks/0"


def test_a_block_that_loses_its_mark_is_as_it_was():
    hinted = cb.UserMessage([cb.TextBlock("Hello.", provider_options={"anthropic": {"$x": 1}})])
    history = request(system(), hinted, assistant(), user())
    for length in (2, 4):
        marked = cb.apply_breakpoints(
            replace(history, messages=history.messages[:length]), "anthropic"
        )
        later = cb.apply_breakpoints(extended(marked, assistant(), user()), "anthropic")
        assert later.messages[1:length] == history.messages[1:length]


@pytest.mark.parametrize("format", cb.FORMATS)
def test_no_format_sends_or_lists_whose_mark_it_is(format):
    marked = cb.apply_breakpoints(
        request(system(), user(), *tool_round(), tools=[tool()]), "anthropic"
    )
    body, changes = cb.write_request(marked, format, lossy=True)
    assert "planned" not in json.dumps(body)
    has_notes = format in ("langchain", "pydantic-ai", "otel")
    assert "contentblocks" not in ("" if has_notes else json.dumps(body)) + str(changes)


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match='"5m" or "1h"'):
        cb.plan_breakpoints(request(user()), "anthropic", ttl="2h")
    with pytest.raises(cb.ValidationError, match="/messages/0/content_blocks/0"):
        cb.apply_breakpoints(request(cb.UserMessage(["text"])), "anthropic")
    assert cb.plan_breakpoints(request(), "anthropic") == ([], [])


def random_request(chance, model):
    def maybe_marked(node):
        ttl = chance.choice([None, "5m", "1h"])
        return replace(node, cache_control=cb.CacheControl(ttl) if chance.random() < 0.15 else None)

    def blocks(*kinds):
        return [maybe_marked(chance.choice(kinds)) for _ in range(chance.randint(1, 3))]

    text, empty = cb.TextBlock("Some text."), cb.TextBlock("")
    messages = [cb.SystemMessage(blocks(text, empty)) for _ in range(chance.randint(0, 2))]
    for turn in range(chance.randint(1, 3)):
        messages.append(cb.UserMessage(blocks(text, empty, PNG)))
        if chance.random() < 0.5:
            calls, results = tool_round(chance.choice([1, 3, 12]), f"t{turn}_", thinking=True)
            results.content_blocks[0].content = blocks(text, PNG)
            results.content_blocks[-1] = maybe_marked(results.content_blocks[-1])
            messages += [calls, results]
        elif chance.random() < 0.8:
            messages.append(cb.AssistantMessage(blocks(text, THOUGHT)))
    automatic = chance.choice(
        [None, None, {"type": "ephemeral"}, {"type": "ephemeral", "ttl": "1h"}]
    )
    options = automatic and {
        name: {"cache_control": automatic} for name in ("anthropic", "openai-chat")
    }
    tools = [maybe_marked(tool(name)) for name in ("search", "other")]
    return request(*messages, tools=tools, model=model, options=None if model == GPT else options)


@pytest.mark.parametrize(("format", "model"), LIMITED + UNLIMITED)
def test_the_plan_is_what_is_sent(format, model):
    chance = random.Random(6)
    for _ in range(150):
        conversation, ttl = random_request(chance, model), chance.choice(["5m", "1h"])
        before = conversation.to_json()
        plan = cb.plan_breakpoints(conversation, format, ttl=ttl)
        marked = cb.apply_breakpoints(conversation, format, ttl=ttl)
        body, changes = cb.write_request(marked, format)
        ttls = wire_ttls(body)
        assert len(ttls) == len(plan.used)
        # Media that is moved behind our mark takes its own along, which may raise ours.
        if "media-place" not in [change.code for change in changes]:
            assert ttls == [mark.ttl for mark in plan.used]
        assert ttls == sorted(ttls)
        assert len(ttls) <= 4 or model == GPT
        assert conversation.to_json() == before
        assert cb.apply_breakpoints(stored(marked), format, ttl=ttl) == marked
