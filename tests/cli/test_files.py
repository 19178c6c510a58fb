"""Replacing files: all at once, or not at all."""

import gzip
import os
import stat
from pathlib import Path

import pytest
from tests.cli.harness import BAD, chat, cli, lines, parsed

OLD = {"messages": [{"role": "user", "content": "hi"}]}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("good.jsonl").write_text(lines(OLD))
    Path("mixed.jsonl").write_text(lines(OLD, BAD, "{oops", OLD).rstrip())
    Path("out.jsonl").write_text("precious")


def contents():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def records(name):
    return parsed(Path(name).read_text())


def mode(name):
    return stat.S_IMODE(os.stat(name).st_mode)


@pytest.mark.parametrize("where", ["-o out.jsonl", "-o new.jsonl", "--in-place"])
def test_a_failed_run_changes_no_file(where):
    before = contents()
    result = cli("migrate", "good.jsonl", "mixed.jsonl", *where.split())
    assert result.exit_code == 1
    assert result.stderr.endswith("2 errors in 2 of 5 records; no file was changed\n")
    assert contents() == before


def test_rejects_take_the_bad_records_as_they_were():
    result = cli("migrate", "mixed.jsonl", "good.jsonl", "--in-place", "--rejects", "bad.jsonl")
    assert result.exit_code == 0
    assert (records("mixed.jsonl"), records("good.jsonl")) == ([chat(), chat()], [chat()])
    assert Path("bad.jsonl").read_text() == lines(BAD, "{oops")


def test_a_second_run_keeps_the_only_copy_of_rejects():
    arguments = ["migrate", "mixed.jsonl", "--in-place", "--rejects", "bad.jsonl"]
    cli(*arguments)
    before = contents()
    assert cli(*arguments).exit_code == 2
    assert contents() == before


def test_rejects_do_not_excuse_a_file_that_cannot_be_read_to_its_end():
    Path("cut.jsonl.gz").write_bytes(gzip.compress(lines(*[OLD] * 9).encode())[:-9])
    before = contents()
    assert cli("migrate", "cut.jsonl.gz", "--in-place", "--rejects", "bad.jsonl").exit_code == 1
    assert contents() == before


@pytest.mark.parametrize("rejects", ["good.jsonl", "./out.jsonl", "link"])
def test_rejects_cannot_be_an_input_or_the_output(rejects):
    Path("link").symlink_to("good.jsonl")
    assert cli("migrate", "good.jsonl", "-o", "out.jsonl", "--rejects", rejects).exit_code == 2


def test_the_output_may_be_the_input():
    assert cli("migrate", "good.jsonl", "-o", "good.jsonl").exit_code == 0
    assert records("good.jsonl") == [chat()]


def test_a_symlink_and_a_mode_stay():
    os.chmod("good.jsonl", 0o640)
    Path("link").symlink_to("good.jsonl")
    result = cli("migrate", "link", "good.jsonl", "--in-place")
    assert result.stderr == "1 record migrated\n"
    assert (os.readlink("link"), mode("good.jsonl")) == ("good.jsonl", 0o640)
    assert records("good.jsonl") == [chat()]


def test_a_new_file_gets_the_usual_mode():
    cli("migrate", "good.jsonl", "-o", "new.jsonl")
    assert mode("new.jsonl") == mode("good.jsonl")


def test_gzip_goes_by_the_name():
    cli("migrate", "good.jsonl", "-o", "a.jsonl.gz")
    cli("migrate", "a.jsonl.gz", "--in-place")
    assert parsed(gzip.decompress(Path("a.jsonl.gz").read_bytes()).decode()) == [chat()]


def test_a_document_goes_on_one_line_of_json_lines():
    cli("migrate", "-o", "out.jsonl", input='{\n"messages": []\n}')
    assert Path("out.jsonl").read_text() == '{"messages":[]}\n'


def test_a_named_pipe_is_written_to_and_not_replaced():
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)) as pipe:
        cli("migrate", "good.jsonl", "-o", "pipe")
        assert parsed(pipe.read()) == [chat()]
    assert Path("pipe").is_fifo()
