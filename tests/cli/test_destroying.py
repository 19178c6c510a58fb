"""A run that replaces its input leaves nothing out unasked, and shows it to no one else."""

import json
import os
import subprocess

import pytest
from tests.cli.harness import PROGRAM, RESULT, chat, cli, lines, parsed, says, start

import contentblocks as cb

SEEDED = {"model": "gpt-4.1", "messages": [{"role": "user", "content": "Hi"}], "seed": 7}
TO_CLAUDE = ("--from", "openai-chat", "--to", "anthropic", "--model", "claude-sonnet-4-5")
ORPHANED = [says("user", "Hi"), RESULT, says("user", "Well?")]
UNKNOWN_RECORDS = [
    {"type": "user", "uuid": "1", "message": {"role": "user", "content": "A heron?"}},
    [{"conversations": [{"from": "human", "value": "A heron?"}]}],
    {"role": "user", "words": "A heron?"},
    {"messages": [{"role": "user", "text": "A heron?"}]},
    {"input": "Hi", "output": "A heron?"},
    {"id": 1, "content": "A heron?"},
    [{"type": "note", "body": "A heron?"}],
]


@pytest.fixture
def file(tmp_path):
    def holding(*records, mode=0o644):
        path = tmp_path / "in.jsonl"
        path.write_text(lines(*records))
        path.chmod(mode)
        return path

    return holding


def mode_of(path):
    return path.stat().st_mode & 0o777


@pytest.mark.parametrize("is_named", [False, True])
def test_an_omission_stops_a_run_that_replaces_its_input(file, is_named):
    path = file(SEEDED)
    destination = ("-o", path) if is_named else ("--in-place",)
    stopped = cli("convert", path, *TO_CLAUDE, *destination)
    assert stopped.exit_code == 1 and '"seed"' in stopped.stderr and "--lossy" in stopped.stderr
    assert parsed(path.read_text()) == [SEEDED]
    assert cli("convert", path, *TO_CLAUDE).exit_code == 0
    assert cli("convert", path, *TO_CLAUDE, *destination, "--lossy").exit_code == 0
    assert "seed" not in path.read_text()


def test_a_response_is_not_replaced_by_what_is_read_of_it(file):
    path = file({"choices": [{"message": {"role": "assistant", "content": text}} for text in "AB"]})
    stopped = cli("convert", path, "--from", "openai-chat", "--candidate", 0, "--in-place")
    assert stopped.exit_code == 1 and '"B"' in path.read_text()


def test_repair_removes_nothing_without_lossy(file):
    path, options = file(ORPHANED), ("--to", "openai-chat", "--model", "gpt-4.1", "--repair")
    for destination in ((), ("--in-place",)):
        stopped = cli("check", path, *options, *destination)
        assert (stopped.exit_code, stopped.stdout) == (1, "") and "--lossy" in stopped.stderr
    assert cli("check", path, *options, "--in-place", "--lossy").exit_code == 0
    assert parsed(path.read_text()) == [[ORPHANED[0], ORPHANED[2]]]


@pytest.mark.parametrize("record", UNKNOWN_RECORDS)
@pytest.mark.parametrize("target", ["canonical", "anthropic", "par"])
def test_no_format_empties_a_record_that_it_does_not_know(file, record, target):
    for format in ("canonical", *cb.FORMATS):
        path = file(record)
        cli("convert", path, "--from", format, "--to", target, "--model", "m", "--in-place")
        assert "heron" in path.read_text(), format


@pytest.mark.parametrize("record", UNKNOWN_RECORDS)
def test_a_suggested_format_reads_the_content(record):
    for command in ("validate", "migrate", "convert"):
        _, _, advice = cli(command, input=json.dumps(record)).stderr.partition("--from ")
        if advice:
            assert "heron" in cli("show", "--from", advice.split()[0], input=lines(record)).stdout


@pytest.mark.parametrize("mode", [0o600, 0o640])
def test_rejects_and_new_outputs_are_as_private_as_the_input(file, tmp_path, mode):
    rejects, output = tmp_path / "bad.jsonl", tmp_path / "out.jsonl"
    rejects.touch()
    rejects.chmod(0o666)
    cli("migrate", file(chat(), "{cut", mode=mode), "-o", output, "--rejects", rejects)
    assert mode_of(rejects) == mode and mode_of(output) & ~mode == 0


def test_rejects_from_a_pipe_are_the_owners_alone(tmp_path):
    start("migrate", "--rejects", tmp_path / "bad.jsonl").communicate(b"{cut\n{cut\n")
    assert mode_of(tmp_path / "bad.jsonl") == 0o600


@pytest.mark.parametrize(
    ("arguments", "stream"),
    [
        (["migrate"], "stdout"),
        (["migrate"], "stderr"),
        (["validate", "--json"], "stdout"),
        (["show"], "stdout"),
        (["migrate", "--rejects", "in.jsonl"], None),
    ],
)
def test_standard_input_is_not_written_to(file, arguments, stream):
    path = file(chat(), "{cut")
    with path.open() as reading, path.open("a") as appending, open(os.devnull, "w") as nowhere:
        streams = {"stdout": nowhere, "stderr": nowhere} | ({stream: appending} if stream else {})
        done = subprocess.run(PROGRAM + arguments, stdin=reading, cwd=path.parent, **streams)
    assert (done.returncode, path.read_text()) == (2, lines(chat(), "{cut"))


def test_a_pipe_is_not_its_own_output():
    process = start("migrate", "-o", "/dev/stdin")
    process.communicate(lines(chat()).encode(), timeout=30)
    assert process.returncode == 2


def test_a_private_folder_keeps_its_rejects_private_outside_it(tmp_path):
    (tmp_path / "private").mkdir(0o700)
    (source := tmp_path / "private" / "in.jsonl").write_text(lines(chat(), "{cut"))
    cli("migrate", source, "--rejects", tmp_path / "bad.jsonl")
    assert mode_of(tmp_path / "bad.jsonl") == 0o600


@pytest.mark.parametrize("keys", [{"audio": {"id": "audio_1"}}, {"name": "ada"}, {"plan": "Wait."}])
def test_repair_does_not_remove_a_blank_turn_that_holds_more(file, keys):
    asked = {"role": "user", "content": "Hi"}
    record = {"messages": [asked, {"role": "assistant", "content": None, **keys}, asked]}
    stopped = cli("check", file(record), *TO_CLAUDE, "--repair", "--in-place")
    assert stopped.exit_code == 1 and "--lossy" in stopped.stderr


def with_number(digits):
    return f'{{"messages": [], "metadata": {{"n": {digits}}}}}'


@pytest.mark.parametrize("command", ["convert", "migrate"])
@pytest.mark.parametrize("digits", ["12345678901234567890.12", "9007199254740993.0", "1E-400"])
def test_a_number_is_not_rounded_in_silence(file, command, digits):
    path = file(with_number(digits))
    assert "1 rounded-number" in cli(command, path).stderr
    stopped = cli(command, path, "--in-place")
    assert "error: /metadata/n: " in stopped.stderr and digits in path.read_text()
    assert cli(command, path, "--in-place", "--lossy").exit_code == 0


@pytest.mark.parametrize(
    "digits", ["0.10000000000000001", "0.50000000000000000000", "5e-324", "9" * 30]
)
def test_a_number_that_a_float_or_an_integer_holds_loses_nothing(file, digits):
    assert cli("convert", file(with_number(digits)), "--in-place").exit_code == 0
