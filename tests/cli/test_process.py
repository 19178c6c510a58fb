"""What takes a real process: signals, pipes, terminals and limits."""

import contextlib
import gzip
import os
import pty
import resource
import signal
import subprocess
import sys
import time

import pytest
from tests.cli.harness import chat, lines, parsed, start

MANY = lines(*[chat("x" * 500)] * 3000).encode()
MIB = 2**20


def capped(**limits):
    def apply():
        for name, value in limits.items():
            resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (value, value))

    return {"preexec_fn": apply}


@pytest.fixture
def output(tmp_path):
    path = tmp_path / "out.jsonl"
    path.write_text("precious")
    return path


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("number", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGKILL, -9)]
)
def test_a_signal_leaves_the_old_file_and_no_process(output, number, code, jobs):
    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    process = start("convert", "-o", output, "-j", jobs, preexec_fn=as_in_a_terminal)
    process.stdin.write(MANY)  # More than a pipe holds, so the work has begun.
    process.stdin.flush()
    process.send_signal(number)
    process.wait(30)
    _, errors = process.communicate(timeout=30)  # A surviving worker would hold the pipes open.
    assert (process.returncode, errors, output.read_text()) == (code, b"", "precious")
    assert number == signal.SIGKILL or list(output.parent.iterdir()) == [output]


@pytest.mark.parametrize("room", [10, 100_000])
def test_a_full_disk_leaves_the_old_file(output, room):
    process = start("convert", "-o", output, **capped(FSIZE=room))
    _, errors = process.communicate(MANY if room > 10 else lines(chat()).encode())
    assert (process.returncode, errors.decode()) == (1, f"Error: {output}: File too large\n")
    assert (output.read_text(), list(output.parent.iterdir())) == ("precious", [output])


def test_a_full_disk_behind_stdout_fails_the_run(output):
    unbuffered = os.environ | {"PYTHONUNBUFFERED": "1"}
    with output.open("w") as file:
        process = start("convert", stdout=file, env=unbuffered, **capped(FSIZE=10))
        assert (
            process.communicate(lines(chat()).encode())[1] == b"Error: <stdout>: File too large\n"
        )
    assert process.returncode == 1


def test_a_file_that_another_program_has_changed_is_not_replaced(output):
    process = start("convert", "-o", output)
    process.stdin.write(MANY)
    output.write_text("precious, and more")
    assert b"changed during the run" in process.communicate()[1]
    assert (process.returncode, output.read_text()) == (1, "precious, and more")


def test_a_file_is_not_appended_to_itself(output):
    with output.open("a") as file:
        process = start("convert", output, stdout=file)
        process.communicate()
    assert (process.returncode, output.read_text()) == (2, "precious")


@pytest.mark.parametrize("command", ["convert", "show", "validate --json"])
def test_a_closed_pipe_ends_the_run_quietly(command):
    reading, writing = os.pipe()
    os.close(reading)
    process = start(*command.split(), stdout=writing)
    os.close(writing)
    assert (process.communicate(MANY)[1], process.returncode) == (b"", 141)


def test_dev_stdout_appends_where_the_shell_does(output):
    with output.open("a") as file:
        start("convert", "-o", "/dev/stdout", stdout=file).communicate(lines(chat()).encode())
    assert output.read_text().startswith('precious{"messages"')


@pytest.mark.parametrize(
    ("opening", "filling"), [(b'["', b"x"), (b"[\n", b"1,\n"), (b"", b"[")], ids=range(3)
)
def test_an_outsize_record_is_refused_under_a_cap(tmp_path, opening, filling):
    path = tmp_path / "huge.json.gz"
    path.write_bytes(gzip.compress(opening) + gzip.compress(filling * MIB) * 4000)
    process = start("validate", path, **capped(AS=600 * MIB, CPU=20))
    assert b"over the limit of 128 MiB" in process.communicate()[1]
    assert process.returncode == 1


def test_deep_nesting_is_refused_under_a_cap():
    process = start("convert", **capped(AS=300 * MIB, CPU=20))
    written, errors = process.communicate(lines("[" * 10_000_000, chat()).encode())
    assert b"<stdin>:1: error: nested more than" in errors
    assert parsed(written.decode()) == [chat()]


def test_a_log_larger_than_memory_streams(tmp_path):
    path = tmp_path / "long.jsonl.gz"
    path.write_bytes(gzip.compress(lines(chat("x" * 100_000)).encode()) * 1500)
    process = start("validate", path, **capped(AS=120 * MIB))
    assert process.communicate()[1] == b"1,500 records valid\n"


def test_a_long_run_draws_a_bar_on_a_terminal():
    screen, terminal = pty.openpty()
    process = start("validate", stderr=terminal, env=os.environ | {"TERM": "xterm"})
    os.close(terminal)
    process.stdin.write(MANY)
    time.sleep(0.6)
    process.communicate(lines(chat()).encode())
    shown = b""
    with contextlib.suppress(OSError), open(screen, "rb", buffering=0) as file:
        while chunk := file.read(4096):
            shown += chunk
    assert "━".encode() in shown
    assert shown.endswith(b"3,001 records valid\r\n")


def test_validate_starts_without_what_it_does_not_need():
    command = [sys.executable, "-X", "importtime", "-m", "contentblocks", "validate"]
    imports = subprocess.run(command, input=lines(chat()), capture_output=True, text=True).stderr
    assert imports.endswith("1 record valid\n")
    assert not [name for name in ("rich", "multiprocessing", "jinja2") if f" {name}\n" in imports]
