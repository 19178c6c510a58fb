from dataclasses import replace

import pytest

import contentblocks as cb

from .builders import (
    AUTOMATIC,
    GPT,
    LONG,
    PNG,
    assistant,
    extended,
    request,
    stored,
    system,
    tool,
    tool_round,
    user,
)

mark = cb.mark_message
SECRET = "hunter2"


def tail_marked(*messages, **options):
    return request(*messages[:-1], mark(messages[-1]), **options)


def explain(previous, current, format="anthropic", **options):
    return cb.explain_cache(previous, current, format, **options)


def with_tools(*tools):
    return tail_marked(system(), user(), tools=list(tools))


def with_system(text):
    return tail_marked(system(f"{SECRET} {text} {LONG}"), user())


def with_call(arguments):
    return tail_marked(system(), user(), *tool_round(arguments=arguments), tools=[tool()])


BASE = with_tools(tool("a"), tool("b"))
SYSTEM_TEXT = "/messages/0/content_blocks/0/text"
FIRST_USER = "/messages/1/content_blocks/0"
THINKING = {"anthropic": {"thinking": {"type": "adaptive"}}}

# fmt: off
MISSES = [
    (with_system("It is 12:00."), with_system("It is 12:01."), "timestamp", SYSTEM_TEXT),
    (with_system("Today is 2027-01-01."), with_system("Today is 2027-01-02."), "timestamp", SYSTEM_TEXT),
    (with_system("Be brief."), with_system("Be kind."), "edited", SYSTEM_TEXT),
    (tail_marked(system(), user("A")), tail_marked(system(), user("B")), "edited", FIRST_USER + "/text"),
    (BASE, with_tools(tool("b"), tool("a")), "tools-reordered", "/tools/0"),
    (BASE, with_tools(tool("a"), tool("b"), tool("c")), "tools-changed", "/tools/2"),
    (BASE, with_tools(tool("a")), "tools-changed", "/tools/1"),
    (BASE, with_tools(tool("a"), tool("b", SECRET)), "edited", "/tools/1/description"),
    (with_call({SECRET: 1, "at": 2}), with_call({"at": 2, SECRET: 1}), "key-order", "/messages/2/content_blocks/0/arguments"),
    (with_call({"on": 1}), with_call({"on": True}), "edited", "/messages/2/content_blocks/0/arguments"),
    (BASE, replace(BASE, settings=cb.Settings("claude-opus-4-8")), "model", "/settings/model"),
    (BASE, replace(BASE, settings=replace(BASE.settings, tool_choice="required")), "setting", "/settings/tool_choice"),
    (BASE, replace(BASE, provider_options=THINKING), "setting", "/provider_options/anthropic/thinking"),
    (BASE, extended(BASE, assistant(), cb.UserMessage([PNG])), "setting", "/messages"),
    (tail_marked(system(), user()), tail_marked(system(), user(), *[assistant(), user()] * 10), "lookback", FIRST_USER),
    (tail_marked(system("Be brief."), user()), tail_marked(system("Be brief."), user()), "too-short", FIRST_USER),
    (request(system(), user()), tail_marked(system(), user()), "no-marks", None),
    (tail_marked(system(), user()), request(system(), user()), "no-marks", FIRST_USER),
    (tail_marked(system(), user("A"), assistant(), user("B")), tail_marked(system(), user("B")), "removed", FIRST_USER),
    (tail_marked(system(), user()), tail_marked(system(), system(SECRET), user()), "inserted", FIRST_USER),
]
# fmt: on


@pytest.mark.parametrize(("previous", "current", "cause", "path"), MISSES)
def test_a_miss_has_its_cause_and_path_and_quotes_nothing(previous, current, cause, path):
    report = explain(previous, current)
    assert (report.hit, report.cause, report.path, report.read_tokens) == (False, cause, path, 0)
    assert SECRET not in str(report)


def test_a_hit_says_how_much_and_that_it_is_an_estimate():
    report = explain(BASE, stored(extended(BASE, assistant(), mark(user("More.")))))
    assert (report.hit, report.cause, report.path) == (True, None, None)
    assert report.read_tokens > 3000 > report.written_tokens > report.uncached_tokens == 0
    assert "estimated" in report.reason


def test_the_lookback_ends_at_nineteen_blocks():
    first = tail_marked(system(), user())
    for blocks, hit in ((19, True), (20, False)):
        reply = cb.AssistantMessage([cb.TextBlock(f"Part {n}.") for n in range(blocks - 1)])
        assert explain(first, tail_marked(system(), user(), reply, user())).hit is hit


def test_a_setting_spares_the_parts_before_its_scope():
    first = request(mark(system()), mark(user()), tools=[tool()])
    report = explain(first, replace(first, provider_options=THINKING))
    assert (report.hit, report.cause, report.read_tokens) == (True, "setting", report.marks[0])


def test_what_the_model_never_sees_makes_no_difference():
    first = with_call({"q": 1})
    second = stored(first)
    result = second.messages[-1].content_blocks[0]
    result.content, result.tool_name = [cb.TextBlock(result.content)], "search"
    second.settings.temperature, second.settings.tool_choice = 0.5, "auto"
    second.tools.append(
        replace(tool("late"), provider_options={"anthropic": {"defer_loading": True}})
    )
    assert explain(first, second).cause is None


def test_the_top_level_mark_caches_to_the_end():
    first = request(system(), user(), options=AUTOMATIC)
    assert explain(first, extended(first, assistant(), user())).cause is None


def test_an_entry_expires_unless_it_is_read():
    assert explain(BASE, BASE, elapsed=301).cause == "expired"
    reports = cb.price_run([BASE] * 3, "anthropic", times=[0, 290, 580]).reports
    assert [report.hit for report in reports] == [False, True, True]


def test_the_callers_counter_decides_the_minimum():
    assert not explain(BASE, BASE, count_tokens=lambda text: 1).hit
    short = tail_marked(user())
    assert explain(short, short, count_tokens=lambda text: 2000).hit


def test_an_automatic_cache_reads_up_to_the_difference_inside_a_block():
    first, second = (
        request(system(f"{LONG} It is 12:0{n}."), user(), model="gpt-4.1") for n in "01"
    )
    report = explain(first, second, "openai-chat")
    assert (report.hit, report.cause, report.path) == (True, "timestamp", SYSTEM_TEXT)
    assert 0 < report.input_tokens - report.read_tokens < 150


@pytest.mark.parametrize(("mode", "cause"), [("explicit", "mark-removed"), ("implicit", None)])
def test_openai_in_explicit_mode_needs_the_old_mark(mode, cause):
    options = {"model": GPT, "options": {"openai-chat": {"prompt_cache_options": {"mode": mode}}}}
    first = tail_marked(system(), user(), **options)
    second = tail_marked(system(), user(), assistant(), user(), **options)
    assert explain(first, second, "openai-chat").cause == cause


def test_says_where_it_cannot_tell():
    assert explain(BASE, BASE, "ollama").cause == "no-cache"
    chained = request(
        user(), model=GPT, options={"openai-responses": {"previous_response_id": "r"}}
    )
    assert explain(BASE, chained, "openai-responses").cause == "server-history"


def test_paths_are_the_callers_where_the_writer_rearranges_the_history():
    same = user()
    first, second = (
        tail_marked(system(), same, assistant(""), assistant(), system(text), same, same)
        for text in ("Be brief.", "Be kind.")
    )
    assert explain(first, second).path == "/messages/4/content_blocks/0/text"


def test_expiry_is_named_where_it_costs_more_than_a_later_difference():
    first, second = (request(mark(system()), mark(user(text))) for text in "AB")
    assert explain(first, second, elapsed=400).cause == "expired"


def test_a_retention_of_a_day_outlives_a_long_pause():
    def verdict(**options):
        talk = cb.Conversation([cb.UserMessage([cb.TextBlock("word " * 3000)])])
        talk.provider_options = {"openai-chat": options}
        return str(cb.explain_cache(talk, talk, "openai-chat", model="gpt-4.1", elapsed=7200))

    assert "expired" in verdict() and "expired" not in verdict(prompt_cache_retention="24h")
