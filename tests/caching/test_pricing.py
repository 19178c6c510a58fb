import pytest
from benchmarks.caching import costs
from benchmarks.caching_runs import FIXED

import contentblocks as cb
from contentblocks.counting.rates import RATES

from .builders import AUTOMATIC, assistant, request, system, user

mark = cb.mark_message


def thousand_a_block(text):
    return 1000 - round(RATES["claude"].block)


def test_each_stretch_has_the_price_of_the_mark_that_ends_it():
    conversation = request(
        system("One."), mark(system("Two."), "1h"), mark(user()), assistant(), user()
    )
    run = cb.price_run([conversation] * 2, "anthropic", count_tokens=thousand_a_block)
    assert [report.cost for report in run.reports] == [2000 * 2 + 1000 * 1.25 + 2000, 300 + 2000]
    assert (run.cost, run.input_tokens, run.ratio) == (9550, 10_000, 0.955)


def test_interleaved_conversations_are_each_compared_with_their_own():
    openings = [[system(), user(name)] for name in "AB"]
    requests = [
        request(*start, *more) for more in ([], [assistant(), user()]) for start in openings
    ]
    reports = cb.price_run(requests, "anthropic", replan="5m").reports
    assert [(report.earlier, report.cause) for report in reports[2:]] == [(0, None), (1, None)]


def test_replanning_sets_all_other_marks_aside():
    marked = request(mark(system(), "1h"), user(), options=AUTOMATIC)
    before = marked.to_json()
    bare = cb.apply_breakpoints(request(system(), user()), "anthropic")
    assert cb.price_run([marked], "anthropic", replan="5m") == cb.price_run([bare], "anthropic")
    assert marked.to_json() == before


@pytest.mark.parametrize(("times", "fault"), [([0], "2 requests but 1"), ([5, 0], "backwards")])
def test_bad_times_are_refused(times, fault):
    with pytest.raises(ValueError, match=fault):
        cb.price_run([request(user())] * 2, "anthropic", times=times)


@pytest.mark.parametrize(
    "scenario",
    ["chat", "narrow tool loop", "25 parallel calls a turn", "20 conversations, one system prompt"],
)
def test_the_plan_beats_each_fixed_strategy_and_nears_the_floor(scenario):
    shares = costs(scenario, seed=1)
    assert shares["Ours"] <= min(shares[name] for name in FIXED) + 1e-9
    assert shares["Ours"] <= shares["Floor"] * 1.05


@pytest.mark.parametrize("scenario", ["tool bursts between pauses", "a pause before every turn"])
def test_the_plan_beats_each_fixed_strategy_where_there_are_pauses(scenario):
    shares = costs(scenario, seed=1)
    assert shares["Ours"] <= min(shares[name] for name in FIXED) + 1e-9


@pytest.mark.parametrize(
    ("format", "model", "pause", "lifetimes"),
    [
        ("anthropic", "claude-sonnet-4-6", 300, ["5m"]),
        ("anthropic", "claude-sonnet-4-6", 301, ["1h"]),
        ("anthropic", "claude-sonnet-4-6", 7200, []),
        ("bedrock", "anthropic.claude-sonnet-4-20250514-v1:0", 301, []),
        ("openai-responses", "gpt-5.6", 1200, ["5m"]),
    ],
)
def test_a_mark_outlives_the_pause_or_is_not_set(format, model, pause, lifetimes):
    history = cb.Conversation([cb.UserMessage([cb.TextBlock("word " * 5000)])])
    plan = cb.plan_breakpoints(history, format, model=model, pause=pause)
    assert [mark.ttl for mark in plan.used] == lifetimes
    assert any("pause" in mark.reason for mark in plan.dropped) == (not lifetimes)
