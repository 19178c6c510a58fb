"""The lines that a `History` stores are read as `History.resume` reads them."""

import json

import pytest
from tests.cli.harness import CALL, chat, cli, lines, parsed, says

import contentblocks as cb

GPT = ("--to", "openai-chat", "--model", "gpt-4.1")


def store(steps):
    """For each `a` a turn is appended, and for each `t` the history is trimmed as well."""
    history = cb.History(cb.Conversation([cb.user_message("Old. " * 50)] * 8))
    stored = history.new_lines()
    for index, step in enumerate(steps):
        history.append(cb.assistant_message(f"Answer {index}. " * 30))
        history.append(cb.user_message(f"Question {index}?"))
        if step == "t":
            size = history.count_tokens("openai-chat", model="gpt-4.1")
            assert history.trim(size - 20, "openai-chat", model="gpt-4.1")
        stored += history.new_lines()
    return "".join(stored)


def read(text):
    return cli("convert", "--from", "auto", input=text)


@pytest.mark.parametrize("steps", ["a", "ata", "at", "ta", "ttatta"])
def test_the_lines_are_the_one_conversation_that_is_resumed(steps):
    text = store(steps)
    result, resumed = read(text), cb.History.resume(text).conversation
    assert parsed(result.stdout) == [resumed.to_dict()]
    assert ("replaces the" in result.stderr) == ("stored-lines" in result.stderr) == ("t" in steps)
    assert parsed(cli("convert", *GPT, input=text).stdout) == [
        cb.write_request(resumed, "openai-chat", model="gpt-4.1")[0]
    ]


def test_a_long_row_of_trims_is_followed_to_its_first_message():
    turns = [says("user", str(n)) for n in range(30)]
    text = lines(*({"messages": turns[n : n + 3]} for n in range(20)), turns[22])
    assert parsed(read(text).stdout) == [{"messages": turns[19:23]}]


def test_a_torn_line_is_passed_over_only_where_resume_does():
    torn = store("a")[:-20]
    resumed = cb.History.resume(torn)
    for text in (torn, torn + "".join(resumed.new_lines())):
        result = read(text)
        assert parsed(result.stdout) == [resumed.conversation.to_dict()]
        assert "<stdin>:3: warning: " in result.stderr
    assert "line 3" in read(torn + "\n" + lines(says("user", "Hi"))).stderr


@pytest.mark.parametrize("indent", [None, 2])
def test_a_stores_rows_may_be_an_array_or_indented(indent):
    text = store("ata")
    assert read(json.dumps(parsed(text), indent=indent)).stdout == read(text).stdout
    documents = lines(*(json.dumps(row, indent=indent) for row in parsed(text)))
    assert read(documents).stdout == read(text).stdout


def test_a_bad_first_line_does_not_part_the_others():
    for text in (store("a"), lines(says("user", "Hi"), CALL)):
        result = read("// exported\n" + text)
        assert result.stdout == "" and ":1: error: not valid JSON: a comment" in result.stderr


def test_a_set_of_conversations_is_no_history():
    for records in ([chat("a"), chat("b")], [chat() | {"id": "1"}, chat(), says("user", "Hi")]):
        assert parsed(read(lines(*records)).stdout) == records


def test_replaced_lines_are_not_destroyed_unasked(tmp_path):
    (path := tmp_path / "history.jsonl").write_text(text := store("ata"))
    assert cli("convert", path, "--from", "auto", "--in-place").exit_code == 1
    assert path.read_text() == text


def test_repair_appends_as_a_history_does():
    text = store("ata") + lines(CALL, says("user", "Never mind."))
    mended = cli("check", *GPT, "--repair", input=text).stdout
    assert parsed(mended)[:-1] == parsed(text)
    assert [message.role for message in cb.History.resume(mended)[-2:]] == ["tool", "user"]


def test_a_repeated_key_names_its_line():
    text = lines(chat(), says("user", "Hi"), '{"role": "user", "role": "user"}')
    assert "<stdin>:3: error: the object repeats" in read(text).stderr
