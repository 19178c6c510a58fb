"""The Dask example, on a cluster of two processes on loopback."""

import json
import runpy
import subprocess
import sys

import pytest
from benchmarks.conversations import conversation
from dask.distributed import Client
from tests.shared_data import ROOT

import contentblocks as cb

EXAMPLE = ROOT / "examples" / "dask_convert.py"


@pytest.fixture(scope="module")
def client():
    with Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as local:
        yield local


@pytest.fixture
def log(tmp_path):
    histories = [cb.Conversation.from_dict(conversation(6, seed)) for seed in range(200)]
    bodies = [cb.write_request(history, "openai-chat")[0] for history in histories]
    path = tmp_path / "log.jsonl"
    path.write_text("".join(json.dumps(body) + "\n\n" for body in bodies))
    return path


def records(*files):
    return [json.loads(line) for file in files for line in file.read_bytes().splitlines()]


def by_command_line(log):
    output = log.with_name("expected.out")
    command = ["-m", "contentblocks", "convert", log, "--from", "openai-chat", "-o", output]
    subprocess.run([sys.executable, *command], check=True)
    return records(output)


def test_many_blocks_give_what_the_command_line_gives(client, log, tmp_path):
    runpy.run_path(EXAMPLE)["convert_logs"](str(log), tmp_path / "out", "64 kiB")
    parts = sorted((tmp_path / "out").iterdir())
    assert len(parts) > 10
    assert records(*parts) == by_command_line(log)


def test_the_script_runs(client, log, tmp_path):
    command = [sys.executable, EXAMPLE, log, tmp_path / "out", client.scheduler.address]
    subprocess.run(command, check=True)
    assert records(*(tmp_path / "out").iterdir()) == by_command_line(log)


def test_a_workers_error_keeps_its_path(client):
    with pytest.raises(cb.FormatError) as raised:
        client.submit(cb.read_request, {"messages": [{"role": "x"}]}, "openai-chat").result()
    assert raised.value.path == "/messages/0/role"
