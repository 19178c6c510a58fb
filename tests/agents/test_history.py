"""A `History` writes what the plain functions do, and resumes from its lines."""

import copy
import json
import pickle
import random
from pathlib import Path

import pytest
from tests.builds import watches_calls
from tests.formats.reply_bodies import REPLIES
from tests.promises.corpus import EFFORT, varied_bodies
from tests.promises.corpus import MODELS as ALL_MODELS
from tests.switching import histories
from tests.switching.build import MODELS, assistant, call, results, system, talk, user

import contentblocks as cb
from contentblocks.history import encoding, excerpt


def expected(conversation, format, model, cache):
    if cache:
        conversation = cb.apply_breakpoints(conversation, format, model=model, ttl=cache)
    body, changes = cb.write_request(conversation, format, model=model, lossy=True)
    return encoding.encoded(body), changes


def assert_grows_alike(whole, endpoints, rng):
    so_far = cb.Conversation([], whole.tools, whole.settings, whole.provider_options)
    history = cb.History(so_far)
    for message in whole.messages:
        history.append(message)
        so_far.messages.append(message)
        for format, model in endpoints if rng.random() < 0.8 else ():
            cache = rng.choice([None, "5m", "5m", "5m", "1h"])
            written = history.write(format, model=model, cache=cache, lossy=True)
            assert written == expected(so_far, format, model, cache)
    assert history.conversation == so_far


@pytest.mark.parametrize("endpoint", histories.ENDPOINTS)
def test_messy_histories(endpoint):
    for seed in range(8 * EFFORT):
        rng = random.Random(f"{endpoint} {seed}")
        whole = histories.history(rng.random())
        whole.messages += histories.history(rng.random(), sound=seed % 2).messages
        for _, block in cb.walk(whole) if seed % 4 < 2 else ():
            block.cache_control = None
        assert_grows_alike(whole, [endpoint], rng)


@pytest.mark.parametrize("source", ALL_MODELS)
def test_requests_of_every_format_repeated_and_written_for_every_other(source):
    rng = random.Random(source)
    for _, whole in varied_bodies(source, 15):
        whole.messages = (whole.messages * 3)[:14]
        other = rng.choice(list(ALL_MODELS.items()))
        assert_grows_alike(whole, [(source, None), other], rng)


@pytest.mark.parametrize("format", MODELS)
@watches_calls
@pytest.mark.parametrize("is_interrupted", [False, True])
def test_a_turn_adapts_only_a_few_messages_however_long_the_history(
    format, is_interrupted, monkeypatch
):
    history = cb.History(talk(system("Be brief."), user("Go."), assistant(call("c")), tools=None))
    history.append(user("Never mind.") if is_interrupted else results("c"))
    seen = []
    adapt = excerpt.run_rules
    monkeypatch.setattr(
        excerpt,
        "run_rules",
        lambda state, *rest: seen.append(len(state.original.messages)) or adapt(state, *rest),
    )
    for turn in range(40):
        history.append(assistant(call(f"c{turn}")))
        history.append(results(f"c{turn}"))
        history.write(format, model=MODELS[format], cache="5m")
    assert max(seen) <= 8


def test_no_edit_goes_unseen_because_nothing_is_shared():
    question = user("Hi")
    history = cb.History(talk(question, model="gpt-4.1"))
    reply = assistant(call("c1"))
    history.append(reply)
    before = history.write("openai-chat")[0]
    question.content_blocks[0].text = reply.content_blocks[0].arguments["city"] = "edited"
    for message in (history[0], *history, *history.conversation.messages):
        message.content_blocks.clear()
    assert history.write("openai-chat")[0] == before


def test_a_bad_message_is_refused_with_its_place_and_a_loss_each_time():
    history = cb.History(talk(user("Hi"), model="gpt-4.1"))
    with pytest.raises(cb.ValidationError, match="/messages/1/content_blocks/0"):
        history.append(cb.UserMessage([5]))
    for message in (
        assistant(cb.OtherBlock("chart", {"a": "b"}), "So."),
        user("And?"),
        assistant("Yes."),
        user("Go."),
    ):
        history.append(message)
    for _ in range(2):
        with pytest.raises(cb.LossError, match="/messages/1/content_blocks/0"):
            history.write("openai-chat")


def history_and_its_lines():
    history = cb.History(talk(system("Be brief."), model="gpt-4.1"))
    lines = history.new_lines()
    for text in ("naïve\u2028", "two"):
        history.append(cb.UserMessage([cb.TextBlock(text)], id=text, metadata={"n": 1}))
        lines += history.new_lines()
    return history, lines


def test_each_message_is_one_line_and_the_applications_fields_are_stored_but_not_sent():
    history, lines = history_and_its_lines()
    assert [line.count("\n") for line in lines] == [1, 1, 1] and history.new_lines() == []
    for given in (lines, "".join(lines), "".join(lines).encode(), [line.strip() for line in lines]):
        resumed = cb.History.resume(given)
        assert (resumed.conversation, resumed.torn, resumed.new_lines()) == (
            history.conversation,
            None,
            [],
        )
    assert b"metadata" not in history.write("openai-chat")[0]


def test_a_store_that_is_torn_at_any_byte_resumes_and_can_be_appended_to():
    history, lines = history_and_its_lines()
    data = "".join(lines).encode()
    for end in range(len(lines[0]), len(data)):
        resumed = cb.History.resume(data[:end])
        assert list(resumed) == list(history)[: len(resumed)]
        assert len(resumed) == (data[:end] + (b"" if resumed.torn else b"\n")).replace(
            b"\n\n", b"\n"
        ).count(b"\n")
        resumed.append(user("After the crash."))
        again = cb.History.resume(data[:end] + "".join(resumed.new_lines()).encode())
        assert (again.conversation, again.torn) == (resumed.conversation, None)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"role": "user", "cont\n', "line 2: this is not JSON"),
        ("<html>\n", "line 2: expected"),
        ('{"role": 5}\n', "on line 2"),
    ],
)
def test_a_damaged_line_in_the_middle_is_never_passed_over(bad, cause):
    _, lines = history_and_its_lines()
    with pytest.raises(cb.ValidationError, match=cause):
        cb.History.resume([lines[0], bad, *lines[1:]])


def test_a_trim_is_stored_and_written():
    history = cb.History(talk(system("Be brief."), model="gpt-4.1"))
    lines = []
    for turn in range(60):
        history.append(user(f"Question {turn}. " * 9))
        wanted, gone = cb.trim(history.conversation, 600, "openai-chat")
        assert history.trim(600, "openai-chat") == gone
        assert history.write("openai-chat") == expected(wanted, "openai-chat", None, None)
        assert history.count_tokens("openai-chat") == cb.count_tokens(wanted, "openai-chat")
        history.append(assistant("Answer."))
        lines += history.new_lines()
    assert cb.History.resume(lines).conversation == history.conversation
    assert len(history) < 30


@pytest.mark.parametrize("format", ["anthropic", "openai-chat", "openai-responses"])
def test_the_official_clients_send_the_bytes(server, clients, format):
    anthropic, openai = map(pytest.importorskip, ("anthropic", "openai"))
    path, kind = {
        "anthropic": ("/v1/messages", anthropic.types.Message),
        "openai-chat": ("/chat/completions", openai.types.chat.ChatCompletion),
        "openai-responses": ("/responses", openai.types.responses.Response),
    }[format]
    data, _ = cb.History(talk(user("naïve"))).write(format, model=MODELS[format], cache="5m")
    server.reply = REPLIES[format]["full"].body
    reply = clients[format]._client.post(path, content=data, cast_to=kind)
    assert (server.received, server.content_type) == (json.loads(data), "application/json")
    assert cb.read_response(reply, format).message == cb.read_response(server.reply, format).message


def test_a_last_reply_of_which_nothing_can_be_sent_leaves_no_gap_in_the_body():
    lone = cb.ReasoningBlock("Hm.", signature="c2ln", issuer="openai")
    whole = talk(user("Hi"), assistant("Yes?"), user("Go."), assistant(lone), user("And?"))
    assert_grows_alike(whole, [("openai-responses", "gpt-5.1")] * 3, random.Random(0))


def two_stored_lines():
    history = cb.History(talk(user("Go.")))
    lines = history.new_lines()
    arguments = {"é": [True, None, -1.5e-7, "a\\"]}
    history.append(assistant(cb.ToolUseBlock("c", "f", arguments)))
    return lines + history.new_lines()


def test_a_last_line_that_is_cut_anywhere_is_torn():
    first, last = two_stored_lines()
    for length in range(1, len(last) - 1):
        resumed = cb.History.resume(first + last[:length])
        assert (len(resumed), resumed.torn) == (1, last[:length])


@pytest.mark.parametrize("ending", ["},\n", ",}\n", "} # done\n", "]\n"])
def test_a_last_line_that_is_mistyped_is_refused(ending):
    first, last = two_stored_lines()
    with pytest.raises(cb.ValidationError, match="line 2: this is not JSON"):
        cb.History.resume(first + last.removesuffix("}\n") + ending)


def test_only_a_lone_line_is_taken_for_a_files_name():
    with pytest.raises(cb.ValidationError, match="not its name"):
        cb.History.resume("history.jsonl")
    with pytest.raises(cb.ValidationError, match=r"expected a JSON object$"):
        cb.History.resume("```json\n" + "".join(two_stored_lines()))


def test_lines_appended_to_a_store_without_its_last_line_end_are_all_read():
    store = "".join(cb.History(cb.Conversation([cb.user_message("0")])).new_lines())
    for text in "123":
        history = cb.History.resume((store := store.rstrip()).splitlines())
        history.append(cb.user_message(text))
        store += "".join(history.new_lines())
    assert [cb.text_of_message(each) for each in cb.History.resume(store)] == list("0123")
    assert len(cb.History.resume(store[:-5])) == 3


@pytest.mark.parametrize("given", [Path("h.jsonl"), [("{}",)], [{}]])
def test_what_is_no_store_is_named(given):
    with pytest.raises(TypeError, match="expected"):
        cb.History.resume(given)


@pytest.mark.parametrize(
    "fork", [copy.copy, copy.deepcopy, lambda h: pickle.loads(pickle.dumps(h))]
)
def test_a_history_can_be_forked_and_sliced(fork):
    history = cb.History(cb.Conversation([cb.user_message("Hi")]))
    written = history.write("anthropic", model="claude-sonnet-4-5")
    other = fork(history)
    assert other.write("anthropic", model="claude-sonnet-4-5") == written
    other.append(cb.assistant_message("Yes?"))
    assert (len(history), other[-1:]) == (1, [cb.assistant_message("Yes?")])


def test_a_line_that_repeats_a_key_is_neither_read_nor_taken_for_torn():
    line = '{"role":"user","content_blocks":[{"type":"text","text":"Hi"}],"content_blocks":[]}'
    with pytest.raises(cb.ValidationError, match=r'line 2: .*repeats the key "content_blocks"'):
        cb.History.resume(['{"messages":[]}', line])
