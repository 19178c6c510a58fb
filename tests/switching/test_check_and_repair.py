"""What `check` says of a conversation, and what `repair` does with it."""

import pytest
from tests.shared_data import exchanges
from tests.switching.build import (
    CLAUDE,
    MODELS,
    PNG,
    assistant,
    call,
    codes,
    exchange,
    file,
    image,
    result,
    results,
    system,
    talk,
    tool,
    user,
)
from tests.switching.judge import each_target

import contentblocks as cb

QUESTION, REPLY, ANSWER = exchange("a")
NO_RESULT = result("a", "Error: no result was recorded for this call.", is_error=True)
STOP = user("Never mind.")

# A broken history, the index of the message at fault, and the history when it is mended.
BROKEN = [
    ("unanswered-call", [QUESTION, REPLY, STOP], 1, [QUESTION, REPLY, results(NO_RESULT), STOP]),
    ("unanswered-call", [QUESTION, REPLY], 1, [QUESTION, REPLY, results(NO_RESULT)]),
    ("orphan-result", [ANSWER, STOP], 0, [STOP]),
    ("orphan-result", [QUESTION, REPLY, ANSWER, ANSWER], 3, [QUESTION, REPLY, ANSWER]),
    ("misplaced-result", [QUESTION, REPLY, STOP, ANSWER], 3, [QUESTION, REPLY, ANSWER, STOP]),
]


def check(conversation, format, model=None):
    return cb.check(conversation, format, model=model or MODELS[format])


@each_target
@pytest.mark.parametrize(("code", "messages", "index", "mended"), BROKEN)
def test_a_broken_history_is_named_and_mended(format, code, messages, index, mended):
    conversation, path = talk(*messages), f"/messages/{index}/content_blocks/0"
    (problem,) = [problem for problem in check(conversation, format) if problem.code == code]
    assert problem.path == path and "repair" in problem.remedy and '"a"' in problem.message
    repaired, changes = cb.repair(conversation, format, model=MODELS[format])
    assert repaired == talk(*mended)
    assert [(change.code, change.path) for change in changes] == [(code, path)]


@each_target
@pytest.mark.parametrize("messages", [[QUESTION, REPLY, STOP], [ANSWER, STOP]])
def test_a_missing_half_is_an_error_wherever_the_server_checks(format, messages):
    assert check(talk(*messages), format)[0].severity == (
        "warning" if format == "ollama" else "error"
    )


@each_target
def test_a_sound_history_has_no_problem_and_needs_no_repair(format):
    conversation = talk(system("Be brief."), user("Hi.", image()), assistant("Hello."), STOP)
    assert check(conversation, format) == []
    repaired, changes = cb.repair(conversation, format)
    assert (repaired, changes) == (conversation, []) and repaired is not conversation


@pytest.mark.parametrize("format", CLAUDE)
@pytest.mark.parametrize("blank", ["", " \n"])
def test_blank_text_is_an_error_for_claude_and_is_removed(format, blank):
    conversation = talk(QUESTION, assistant(blank), user(image(), blank))
    assert check(conversation, format)[0].path == "/messages/1/content_blocks/0"
    assert codes(check(conversation, format), "error")
    assert cb.repair(conversation, format)[0] == talk(QUESTION, user(image()))


@each_target
def test_repair_leaves_to_the_writer_what_only_one_provider_needs(format):
    foreign = cb.ReasoningBlock("hm", "c2ln", "elsewhere")
    messages = [user(file("video/mp4")), assistant(foreign, call("a.b", "x y"))]
    repaired, _ = cb.repair(talk(*messages, STOP), format, model=MODELS[format])
    assert repaired.messages[:2] == messages and repaired.messages[2].tool_call_id == "a.b"


def test_a_broken_request_is_written_back_as_it_was_but_is_still_checked_and_repaired():
    use = {"type": "tool_use", "id": "a", "name": "weather", "input": {}}
    turns = [("user", "Go."), ("assistant", [use]), ("user", "Never mind.")]
    messages = [{"role": role, "content": content} for role, content in turns]
    body = {"model": MODELS["anthropic"], "max_tokens": 9, "messages": messages}
    conversation = cb.read_request(body, "anthropic")
    assert cb.write_request(conversation, "anthropic") == (body, [])
    assert codes(cb.check(conversation, "anthropic"), "error") == ["unanswered-call"]
    assert cb.check(cb.repair(conversation, "anthropic")[0], "anthropic") == []


def thinking(mode, **settings):
    options = {"anthropic": {"thinking": {"type": mode}}}
    return talk(QUESTION, tools=[tool()], options=options, **settings)


PREFILLED = talk(QUESTION, assistant("It is"))
MANY_TOOLS = talk(QUESTION, tools=[tool(f"t{number}") for number in range(129)])


# fmt: off
PROBLEMS = [
    ("anthropic", "claude-sonnet-4-5", PREFILLED, None),
    ("anthropic", "claude-sonnet-4-6", PREFILLED, "prefill"),
    ("bedrock", "us.anthropic.claude-opus-4-6-v1", PREFILLED, "prefill"),
    ("gemini", "gemini-3-pro-preview", PREFILLED, None),
    ("gemini", "gemini-3.6-flash", PREFILLED, "prefill"),
    ("anthropic", "claude-sonnet-4-5", talk(QUESTION, assistant("It is ")), "prefill-space"),
    ("anthropic", "claude-opus-4-7", thinking("enabled"), "thinking-mode"),
    ("anthropic", "claude-opus-4-5", thinking("adaptive"), "thinking-mode"),
    ("anthropic", "claude-opus-4-6", thinking("adaptive", tool_choice="required"), None),
    ("anthropic", "claude-opus-4-6", thinking("enabled", tool_choice="required"), "forced-while-thinking"),
    ("anthropic", "unheard-of-1", thinking("adaptive"), None),
    ("anthropic", None, talk(QUESTION), "no-model"),
    ("gemini", None, talk(QUESTION), None),
    ("bedrock", None, talk(), "no-messages"),
    ("openai-chat", "gpt-4.1", talk(QUESTION, tools=[tool(), tool()]), "repeated-tool"),
    ("openai-chat", "gpt-4.1", MANY_TOOLS, "too-many"),
    ("bedrock", None, talk(user("Go.", *(file(filename=name) for name in "abcdef"))), "many-documents"),
    ("ollama", "llama3.2", talk(user("Go.", file())), "unsupported-media"),
]
# fmt: on


@pytest.mark.parametrize(("format", "model", "conversation", "expected"), PROBLEMS)
def test_what_only_the_caller_can_mend_is_reported(format, model, conversation, expected):
    problems = cb.check(conversation, format, model=model)
    assert codes(problems) == ([expected] if expected else [])
    assert all(problem.remedy and problem.path in str(problem) for problem in problems)


def test_errors_come_before_warnings():
    problems = check(talk(user(file("audio/wav"), "Go."), REPLY, STOP), "anthropic")
    assert [problem.severity for problem in problems] == ["error", "warning"]


CALL_ITEM = {"type": "function_call", "call_id": "a", "name": "weather", "arguments": "{}"}
OUTPUT_ITEM = {"type": "function_call_output", "call_id": "a", "output": "done"}


@pytest.mark.parametrize(
    "body",
    [
        {"previous_response_id": "resp_1", "input": [OUTPUT_ITEM]},
        {"conversation": "conv_1", "input": [OUTPUT_ITEM]},
        {"input": [{**CALL_ITEM, "async": True}, {"role": "user", "content": "Meanwhile?"}]},
    ],
)
def test_half_of_a_pair_may_be_on_the_server(body):
    conversation = cb.read_request({"model": "gpt-5.1", **body}, "openai-responses")
    assert cb.check(conversation, "openai-responses") == []
    assert cb.repair(conversation, "openai-responses") == (conversation, [])


def test_a_running_call_may_get_more_results():
    running = result("a", provider_options={"anthropic": {"status": "running"}})
    tools = [tool(), cb.OtherTool("anthropic.wait_20261101", {"name": "wait"})]
    conversation = talk(*exchange(running), assistant("Waiting."), ANSWER, tools=tools)
    assert check(conversation, "anthropic") == []


@pytest.mark.parametrize("function", [cb.write_request, cb.check, cb.repair])
def test_bad_input_gets_an_error_that_names_the_place(function):
    with pytest.raises(cb.ValidationError, match="/messages/0/content_blocks/0"):
        function(cb.Conversation([cb.UserMessage([cb.TextBlock(5)])]), "anthropic")
    with pytest.raises(ValueError, match=r"unknown format .* openai-chat"):
        function(talk(QUESTION), "openai")
    with pytest.raises(cb.ValidationError, match="expected a Conversation"):
        function([QUESTION], "anthropic")


@pytest.mark.parametrize(
    ("format", "host"),
    {
        "anthropic": "api.anthropic.com",
        "openai-chat": "api.openai.com",
        "openai-responses": "api.openai.com",
        "gemini": "googleapis.com",
        "bedrock": "bedrock-runtime",
        "ollama": ":11434",
    }.items(),
)
def test_no_error_is_raised_on_a_recorded_request_that_was_accepted(format, host):
    rows = [row for row in exchanges(format) if host in row["host"]]
    assert rows
    for row in rows:
        problems = cb.check(cb.read_request(row["request"], format), format, model=row.get("model"))
        assert codes(problems, "error") == [], row["id"]


HUGE_IMAGE = cb.ImageBlock(cb.Base64Source(PNG[:12] + "A" * 11_000_000), "image/png")


@pytest.mark.parametrize(
    ("format", "model", "messages"),
    [
        ("openai-chat", "mistral-large-latest", [user("Go."), assistant("It is")]),
        ("bedrock", MODELS["bedrock"], [user("Go.", *(image() for _ in range(21)))]),
        ("anthropic", MODELS["anthropic"], [user("Go.", HUGE_IMAGE)]),
    ],
)
def test_check_knows_a_providers_documented_limit(format, model, messages):
    assert len(cb.check(talk(*messages), format, model=model)) == 1
