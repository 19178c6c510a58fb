"""Documents go through real Node.js and a real PostgreSQL, and give the same prompts."""

import glob
import json
import os
import shutil
import socket
import subprocess
import tempfile

import pytest
from tests.model.hops import awkward_conversation
from tests.shared_data import PROVIDERS, exchanges
from tests.vendoring.commands import run

import contentblocks as cb

RELAY = """
for (const line of require("fs").readFileSync(0, "utf8").split("\\n").filter(Boolean))
  process.stdout.write(JSON.stringify(JSON.parse(line)) + "\\n");
"""
# Neither character is in ASCII-only JSON, so each line is one value as it stands.
COPY = r"COPY documents (body) FROM STDIN (FORMAT csv, QUOTE e'\x01', DELIMITER e'\x02');"


def through_node(texts):
    return run("node", "-e", RELAY, cwd=".", input="\n".join(texts), encoding="utf-8").split("\n")[
        :-1
    ]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return str(probe.getsockname()[1])


@pytest.fixture(scope="module")
def sql():
    """Runs statements on a server of its own, on loopback."""
    path = os.pathsep.join([*glob.glob("/usr/lib/postgresql/*/bin"), os.environ["PATH"]])
    initdb, pg_ctl, psql = (shutil.which(name, path=path) for name in ("initdb", "pg_ctl", "psql"))
    assert initdb and pg_ctl and psql, "these tests need PostgreSQL's server and client"
    owner = {"user": "nobody"} if os.geteuid() == 0 else {}  # It refuses to run as root.
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        if owner:
            shutil.chown(folder, **owner)
        data = ["-D", f"{folder}/data"]
        run(
            initdb,
            *data,
            "-U",
            "tests",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-locale",
            cwd=folder,
            **owner,
        )
        options = f"-h 127.0.0.1 -p {port} -k {folder} -F"
        run(pg_ctl, *data, "-l", f"{folder}/log", "-o", options, "-w", "start", cwd=folder, **owner)
        client = [
            psql,
            "-XqAt",
            "-v",
            "ON_ERROR_STOP=1",
            f"host=127.0.0.1 port={port} user=tests dbname=postgres client_encoding=UTF8",
        ]
        try:
            yield lambda text: subprocess.run(
                client, input=text, capture_output=True, encoding="utf-8"
            )
        finally:
            run(pg_ctl, *data, "-m", "immediate", "stop", cwd=folder, **owner)


def in_jsonb(sql, texts, query="SELECT body FROM documents ORDER BY id"):
    table = "CREATE TEMPORARY TABLE documents (id serial, body jsonb);"
    return sql("\n".join([table, COPY, *texts, "\\.", query]))


def through_both(sql, texts):
    done = in_jsonb(sql, texts)
    assert done.returncode == 0, done.stderr
    from_jsonb = done.stdout.split("\n")[:-1]
    again = in_jsonb(sql, through_node(from_jsonb)).stdout.split("\n")[:-1]
    return from_jsonb, through_node(texts), again


def test_awkward_values_survive(sql):
    originals = [awkward_conversation(seed) for seed in range(1000, 1500)]
    for texts in through_both(sql, [each.to_json(portable=True) for each in originals]):
        assert [cb.Conversation.from_json(text).to_json() for text in texts] == [
            each.to_json() for each in originals
        ]
    assert "ERROR" in in_jsonb(sql, [each.to_json() for each in originals]).stderr


@pytest.mark.parametrize("format", PROVIDERS)
def test_recorded_requests_keep_their_bytes(sql, format):
    def bodies(conversations):
        return [json.dumps(cb.write_request(each, format)[0]) for each in conversations]

    originals = [cb.read_request(exchange["request"], format) for exchange in exchanges(format)]
    expected = bodies(originals)
    for texts in through_both(sql, [each.to_json(portable=True) for each in originals]):
        assert bodies(map(cb.Conversation.from_json, texts)) == expected


def test_roles_texts_and_metadata_are_open_to_queries(sql):
    message = cb.UserMessage([cb.TextBlock("cut \ud83d")], metadata={"tenant": "t", "a": 2**63})
    query = """
        SELECT m->>'role', m#>>'{content_blocks,0,text}', m#>>'{metadata,a}'
        FROM documents, jsonb_array_elements(body->'messages') m
        WHERE m->'metadata' @> '{"tenant": "t"}'
    """
    found = in_jsonb(sql, [cb.Conversation([message]).to_json(portable=True)], query)
    assert found.stdout == f"user|cut \ufffd|{2**63}\n"


def test_an_order_number_survives_node_in_the_default_form():
    function = {"name": "find", "arguments": '{"order":1234567890123456789,"2":1.0}'}
    call = {"id": "c1", "type": "function", "function": function}
    body = {"model": "gpt-4.1", "messages": [{"role": "assistant", "tool_calls": [call]}]}
    (text,) = through_node([cb.read_request(body, "openai-chat").to_json()])
    assert "1234567890123456800" in text
    assert cb.write_request(cb.Conversation.from_json(text), "openai-chat")[0] == body
