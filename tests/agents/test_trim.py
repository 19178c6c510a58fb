import random

import pytest
from benchmarks.trimming import trimmed_run
from tests.promises.corpus import EFFORT
from tests.switching import histories
from tests.switching.build import MODELS, assistant, call, result, results, system, talk, user

import contentblocks as cb

GPT = {"format": "openai-chat", "model": "gpt-4.1"}
LONG = "some words " * 100


def chat(turns):
    said = [m for n in range(turns) for m in (user(f"Q{n} {LONG}"), assistant(f"A{n} {LONG}"))]
    return talk(system("Be brief."), *said, user("Last."))


def loop(steps, *opening):
    said = [
        m
        for n in range(steps)
        for m in (assistant(*opening, call(f"c{n}")), results(result(f"c{n}", LONG)))
    ]
    return talk(system("Be brief."), user("Do it."), *said)


def texts(conversation):
    return [cb.text_of_message(message) for message in conversation.messages]


def test_what_fits_is_left_alone():
    assert cb.trim(chat(3), None, **GPT) == (chat(3), [])


def test_whole_turns_go_from_the_start_and_are_returned():
    given = chat(20)
    trimmed, removed = cb.trim(given, 5000, **GPT)
    assert (
        [trimmed.messages[0], *removed, *trimmed.messages[1:]]
        == given.messages
        == chat(20).messages
    )
    assert trimmed.messages[1].role == "user" and 2500 < cb.count_tokens(trimmed, **GPT) <= 5000


@pytest.mark.parametrize(("format", "model"), histories.ENDPOINTS)
def test_any_budget_is_kept_or_refused_and_no_pair_is_parted(format, model):
    for seed in range(10 * EFFORT):
        rng, given = random.Random(seed), histories.history(seed, sound=True)
        given.messages += histories.history(-seed - 1, sound=True).messages
        budget = int(cb.count_tokens(given, format, model=model) * rng.uniform(0.1, 1))
        try:
            trimmed, removed = cb.trim(
                given, budget, format, model=model, summary=rng.choice([None, "So far."])
            )
        except cb.BudgetError:
            continue
        assert cb.count_tokens(trimmed, format, model=model) <= budget
        assert removed and trimmed.messages[-1] == given.messages[-1]
        problems = cb.check(trimmed, format, model=model)
        assert not {"orphan-result", "unanswered-call"} & {problem.code for problem in problems}


@pytest.mark.parametrize("steps", [30, 600])
def test_inside_one_tool_loop_old_results_are_cleared_and_the_request_stays(steps):
    trimmed, removed = cb.trim(loop(steps), 4000, **GPT)
    said = texts(trimmed)
    assert said[:2] == ["Be brief.", "Do it."] and said[-1] == LONG
    assert "cleared" in said[3] and cb.count_tokens(trimmed, **GPT) <= 4000
    assert sum(cb.text_of_message(m) == LONG for m in removed) + said.count(LONG) == steps
    assert cb.check(trimmed, **GPT) == []


def test_a_new_request_after_a_long_loop_keeps_the_loops_end():
    given = loop(100)
    given.messages += [assistant("Done."), user("And now?")]
    assert texts(cb.trim(given, 4000, **GPT)[0]).count(LONG) >= 5


def test_a_pinned_result_stays_with_its_call_and_its_request():
    given = loop(3)
    given.messages[3].metadata = {"pinned": True}
    given.messages += chat(20).messages[1:]
    trimmed, _ = cb.trim(given, 3000, **GPT)
    assert trimmed.messages[:4] == given.messages[:4] and trimmed.messages[4].role == "user"


@pytest.mark.parametrize(
    ("model", "stays"), [("claude-opus-5-6", False), ("claude-sonnet-4-5", True)]
)
def test_thinking_goes_where_it_is_bound_to_the_old_prefix(model, stays):
    given = loop(30, cb.ReasoningBlock("Hm.", "c2ln", "anthropic"))
    trimmed, removed = cb.trim(given, 4000, "anthropic", model=model)
    assert any(message.reasoning_content for message in trimmed.messages) == stays
    assert sum(bool(m.reasoning_content) for m in (*trimmed.messages, *removed)) == 30


def test_a_summary_takes_the_place_of_what_goes_and_of_the_last_summary():
    seen = []
    given, _ = cb.trim(chat(20), 5000, summary="First.", **GPT)
    assert "First." in texts(given)[1]
    given.messages += chat(20).messages[2:]
    assert "First." in texts(cb.trim(given, 5000, **GPT)[0])[1]
    trimmed, removed = cb.trim(
        given, 5000, summary=lambda gone: seen.append(gone) or LONG * 9, **GPT
    )
    assert seen[-1] == removed and removed[0] == given.messages[1]
    assert LONG * 9 in texts(trimmed)[1] and cb.count_tokens(trimmed, **GPT) <= 5000


@pytest.mark.parametrize(
    ("given", "place"),
    [
        (talk(system(LONG), user("Hi")), "the system prompt"),
        (talk(user("Hi"), assistant("Hi"), user(LONG)), "/messages/2"),
    ],
)
def test_what_is_too_large_is_named(given, place):
    with pytest.raises(cb.BudgetError, match=f"budget is 100. The largest are {place}"):
        cb.trim(given, 100, **GPT)


def test_the_default_budget_is_the_window_less_the_output():
    given = chat(30)
    given.settings.max_tokens = 1000
    cb.override_model("^tiny-window$", context_window=6000)
    assert cb.trim(given, None, "ollama", model="tiny-window") == cb.trim(
        given, 5000, "ollama", model="tiny-window"
    )
    with pytest.raises(ValueError, match="pass a budget"):
        cb.trim(given, None, "ollama", model="unheard-of")


@pytest.mark.parametrize("is_one_loop", [False, True])
def test_a_long_run_stays_cached_and_uses_its_budget(is_one_loop):
    cost, use, cuts = trimmed_run(seed=1, is_one_loop=is_one_loop)
    assert cost < 0.30 and use >= 0.70 and cuts < 20


@pytest.mark.parametrize("format", MODELS)
def test_an_empty_conversation_fits(format):
    assert cb.trim(cb.Conversation([]), 100, format) == (cb.Conversation([]), [])
