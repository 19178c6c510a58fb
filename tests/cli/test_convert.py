"""`convert`, `migrate` and `check`, and telling formats apart."""

import json

import pytest
from tests.cli.harness import BAD, CALL, RESULT, TOOL_ROUND, chat, cli, lines, parsed, says
from tests.shared_data import PROVIDERS, exchanges

import contentblocks as cb
from contentblocks.formats.registry import load_format

VIDEO = {"type": "file", "media_type": "video/mp4", "source": {"type": "base64", "data": "AAAA"}}
WITH_VIDEO = [{"role": "user", "content_blocks": [{"type": "text", "text": "Look."}, VIDEO]}]
REPLY = {
    "type": "message",
    "role": "assistant",
    "content": [{"type": "text", "text": "Hello."}],
    "stop_reason": "end_turn",
    "usage": {"input_tokens": 3, "output_tokens": 2},
}


def body(format):
    history = cb.Conversation.from_dict(TOOL_ROUND)
    return cb.write_request(history, format, model="m")[0]


def convert(record, *arguments):
    result = cli("convert", *arguments, input=lines(record))
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


@pytest.mark.parametrize("format", cb.FORMATS)
def test_a_request_comes_back_as_it_was(format):
    canonical = convert(body(format), "--from", format)
    assert cb.is_valid(canonical)
    assert convert(canonical, "--to", format) == body(format)


@pytest.mark.parametrize("format", PROVIDERS)
def test_recorded_traffic_passes_as_its_own_format(format):
    requests = [row["request"] for row in exchanges(format)]
    result = cli("convert", "--from", format, "--to", format, input=lines(*requests))
    assert result.stderr == f"{len(requests):,} records converted\n"
    assert parsed(result.stdout) == requests


# Chat's reader takes what a chat template does.
@pytest.mark.parametrize("actual", sorted({*cb.FORMATS, "canonical"} - {"huggingface"}))
def test_another_format_is_refused_and_the_right_one_named(actual):
    record = TOOL_ROUND if actual == "canonical" else body(actual)
    for named in {*cb.FORMATS, "canonical"} - {actual, "huggingface"}:
        result = cli("convert", "--from", named, input=lines(record))
        assert result.exit_code == 1, named
        assert f"try --from {actual}\n" in result.stderr, named


def test_a_simple_body_passes_as_each_format_that_it_fits():
    simple = {"model": "m", "messages": [{"role": "user", "content": "hi"}]}
    for format in ("anthropic", "openai-chat", "ollama"):
        assert convert(simple, "--from", format)["messages"] == chat()["messages"]


def test_a_malformed_record_gets_its_own_error_and_no_other_format():
    record = {"system": "x", "messages": [{"role": "user", "content": 5}]}
    result = cli("convert", "--from", "anthropic", input=lines(record))
    assert "/messages/0/content: expected" in result.stderr
    assert "--from" not in result.stderr


def test_validate_points_to_convert():
    result = cli("validate", input=lines(body("gemini")))
    assert "contentblocks convert --from gemini\n1 error" in result.stderr


def test_a_record_keeps_its_shape():
    wire = {"role": "user", "content": "hi"}
    assert convert(wire, "--from", "openai-chat") == says("user", "hi")
    assert convert([wire], "--from", "anthropic") == [says("user", "hi")]
    assert convert([wire], "--from", "anthropic", "--to", "anthropic") == [wire]
    assert convert(says("user", "hi"), "--to", "gemini") == {
        "role": "user",
        "parts": [{"text": "hi"}],
    }


def test_a_shape_grows_rather_than_lose_something():
    result = cli("convert", "--to", "anthropic", input=lines(TOOL_ROUND["messages"]))
    assert json.loads(result.stdout)["system"] == [{"type": "text", "text": "Be brief."}]
    assert "record-shape" in result.stderr
    items = convert(
        CALL | {"content_blocks": says("", "x")["content_blocks"] + CALL["content_blocks"]},
        "--to",
        "openai-responses",
    )
    assert [item.get("type") for item in items] == [None, "function_call"]


def test_a_response_becomes_a_canonical_one():
    response = convert(REPLY, "--from", "anthropic")
    assert response == cb.read_response(REPLY, "anthropic").to_dict()
    assert cli("validate", input=lines(response)).exit_code == 0
    assert "try --from anthropic" in cli("convert", "--from", "gemini", input=lines(REPLY)).stderr
    assert "--to canonical" in cli("convert", "--to", "par", input=lines(response)).stderr
    served = json.loads(cli("convert", "--to", "gemini", input=lines(response)).stdout)
    assert served["candidates"][0]["content"]["parts"] == [{"text": "Hello."}]


def test_a_response_is_written_for_a_format_that_stores_them():
    record = convert(REPLY, "--from", "anthropic", "--to", "anyllm")
    assert (record["content"], record["finish_reason"]) == (REPLY["content"], "stop")


def test_a_generation_of_par_can_be_asked_for():
    oldest = load_format("par").versions[0]
    assert convert(chat(), "--to", "par", "--to-version", oldest)[0]["content"] == "hi"


def test_a_providers_error_is_a_bad_record_and_is_not_quoted():
    error = {"type": "error", "error": {"type": "overloaded_error", "message": "private"}}
    result = cli("convert", "--from", "anthropic", input=lines(error))
    assert result.exit_code == 1
    assert "report of an error" in result.stderr
    assert "private" not in result.stderr


def test_a_candidate_is_picked():
    choices = [{"index": i, "message": {"role": "assistant", "content": f"n{i}"}} for i in (0, 1)]
    response = convert({"choices": choices}, "--from", "openai-chat", "--candidate", 1)
    assert response["message"]["content_blocks"][0]["text"] == "n1"


def test_the_model_is_that_of_the_providers_side():
    assert convert(chat(), "--to", "openai-chat", "--model", "m")["model"] == "m"
    assert convert(body("gemini"), "--from", "gemini", "--model", "m")["settings"]["model"] == "m"


def test_a_loss_needs_leave():
    refused = cli("convert", "--to", "anthropic", input=lines(WITH_VIDEO))
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert "error: /0/content_blocks/1: " in refused.stderr
    assert "--lossy" in refused.stderr
    allowed = cli("convert", "--to", "anthropic", "--lossy", input=lines(WITH_VIDEO))
    assert parsed(allowed.stdout) == [
        [{"role": "user", "content": chat("Look.")["messages"][0]["content_blocks"]}]
    ]
    assert "<stdin>:1: lost: /0/content_blocks/1: " in allowed.stderr


def test_changes_are_summed_up_by_kind():
    text = lines(chat(), chat())
    summary = cli("convert", "--to", "anthropic", input=text).stderr
    assert summary.startswith("adapted: 2\n  2 token-limit ")
    *changes, last = parsed(cli("convert", "--to", "anthropic", "--json", "-v", input=text).stderr)
    assert [change["line"] for change in changes] == [1, 2]
    assert last["summary"]["changes"] == {"adapted": {"token-limit": 2}, "omitted": {}, "lost": {}}


@pytest.mark.parametrize("format", ["canonical", "anthropic", "openai-chat", "gemini"])
def test_lone_surrogates_are_stored_but_not_sent_and_large_integers_survive(format):
    arguments = {"cut \udc00": "\\\ud83d", "n": 10**400 + 1}
    call = CALL | {"content_blocks": [CALL["content_blocks"][0] | {"arguments": arguments}]}
    wire = convert({"messages": [says("user", "\ud83d"), call, RESULT]}, "--to", format)
    user, assistant, _ = convert(wire, "--from", format)["messages"]
    text = "\ud83d"
    if format != "canonical":
        text, arguments = "\ufffd", {"cut \ufffd": "\\\ufffd", "n": arguments["n"]}
    assert user["content_blocks"][0]["text"] == text
    assert assistant["content_blocks"][-1]["arguments"] == arguments


def test_a_repeated_key_is_not_dropped():
    result = cli("convert", input=lines('{"messages": [{}], "messages": []}'))
    assert (result.exit_code, result.stdout) == (1, "")
    assert 'repeats the key "messages"' in result.stderr


def test_a_record_that_trips_a_writer_does_not_end_the_run(monkeypatch):
    def write_request(conversation, format, **options):
        return {"messages": [int(cb.text_of_message(conversation.messages[0]))]}, []

    monkeypatch.setattr("contentblocks.cli.writing.writer.write_request", write_request)
    result = cli("convert", "--to", "ollama", input=lines(chat("private"), chat("7")))
    assert (result.exit_code, parsed(result.stdout)) == (1, [{"messages": [7]}])
    assert result.stderr.startswith("<stdin>:1: error: the record could not be processed")
    assert "private" not in result.stderr


def test_jobs_change_nothing():
    text = lines(*(BAD if n % 700 == 0 else chat(str(n)) for n in range(6000)))
    alone, together = (cli("convert", "--to", "gemini", "-j", n, input=text) for n in (1, 2))
    assert (together.stdout, together.stderr) == (alone.stdout, alone.stderr)
    assert len(parsed(together.stdout)) == 5991


def test_migrate_keeps_each_shape():
    old, new = {"role": "User", "content": "hi"}, says("user", "hi")
    result = cli("migrate", input=lines(old, [old], {"messages": [old]}, TOOL_ROUND))
    assert parsed(result.stdout) == [new, [new], {"messages": [new]}, TOOL_ROUND]


def test_migrate_points_to_convert_for_a_providers_body():
    assert "convert --from bedrock" in cli("migrate", input=lines(body("bedrock"))).stderr


INTERRUPTED = [says("user", "6*7?"), CALL, says("user", "Never mind.")]


def test_check_fails_on_errors_and_not_on_warnings():
    broken = cli("check", "--to", "anthropic", "--json", input=lines(INTERRUPTED))
    first = parsed(broken.stdout)[0]
    assert broken.exit_code == 1
    assert (first["code"], first["path"]) == ("unanswered-call", "/1/content_blocks/0")
    sound = cli("check", "--to", "openai-chat", input=lines(TOOL_ROUND))
    assert sound.exit_code == 0
    assert sound.stderr.endswith("1 record fit for openai-chat, 1 warning\n")


def test_repair_writes_the_mended_history():
    result = cli("check", "--to", "anthropic", "--repair", input=lines(INTERRUPTED, TOOL_ROUND))
    mended, untouched = parsed(result.stdout)
    assert [message["role"] for message in mended] == ["user", "assistant", "tool", "user"]
    assert untouched == TOOL_ROUND
    assert "<stdin>:1: adapted: /1/content_blocks/0: " in result.stderr
    assert cli("check", "--to", "anthropic", input=result.stdout).exit_code == 0


def test_repair_keeps_a_providers_format():
    request = body("openai-chat")
    request["messages"][-1] = {"role": "user", "content": "Never mind."}
    checked = cli("check", "--from", "openai-chat", input=lines(request))
    assert "error: canonical /messages/2/content_blocks/0: " in checked.stderr
    mended = json.loads(
        cli("check", "--from", "openai-chat", "--repair", input=lines(request)).stdout
    )
    assert mended["messages"].pop(3)["tool_call_id"] == "c1"
    assert mended == request


def test_repair_refuses_a_lone_message():
    result = cli("check", "--to", "anthropic", "--repair", input=lines(CALL))
    assert (result.exit_code, result.stdout) == (1, "")
