"""The commands share work between their questions, and must answer as the functions do."""

import pytest
from tests.switching.histories import history

import contentblocks as cb
from contentblocks.caching.explain import Comparison, preview_plan

from .builders import LONG

TARGETS = [
    ("anthropic", "claude-sonnet-4-5", None),
    ("bedrock", "amazon.nova-pro-v1:0", None),
    ("openai-chat", "gpt-4.1", None),
    ("openai-responses", "gpt-5.6", None),
    ("openai-chat", "google/gemini-2.5-pro", "openrouter"),
]


def requests():
    for seed in range(15):
        whole = history(seed)
        messages = [cb.system_message(LONG), *whole.messages]
        for end in range(2, len(messages) + 1):
            yield cb.Conversation(messages[:end], whole.tools, whole.settings)


@pytest.mark.parametrize(("format", "model", "vendor"), TARGETS)
def test_a_comparison_costs_what_three_runs_do(format, model, vendor):
    sent, comparison = list(requests()), Comparison(format, model, vendor)
    times = [index * 170.0 for index in range(len(sent))]
    reports, costs = zip(*map(comparison.send, sent, times), strict=True)
    options = {"model": model, "vendor": vendor, "times": times}
    assert list(reports) == cb.price_run(sent, format, **options).reports
    for ttl in ("5m", "1h"):
        run = cb.price_run(sent, format, replan=ttl, **options)
        assert [each[ttl] for each in costs] == [report.cost for report in run.reports]
    assert sent == list(requests())


@pytest.mark.parametrize(("format", "model", "vendor"), TARGETS)
def test_a_preview_is_the_plan_and_the_price_of_the_marked_request(format, model, vendor):
    options = {"model": model, "vendor": vendor}
    for request in requests():
        plan, report = preview_plan(request, format, model, vendor, "1h", 0)
        marked = cb.apply_breakpoints(request, format, ttl="1h", **options)
        assert plan == cb.plan_breakpoints(request, format, ttl="1h", **options)
        assert [report] == cb.price_run([marked], format, **options).reports
