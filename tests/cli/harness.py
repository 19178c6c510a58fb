"""Ways to run the command line, and small records to run it on."""

import json
import subprocess
import sys

from click.testing import CliRunner

from contentblocks.cli import main

PROGRAM = [sys.executable, "-m", "contentblocks"]


def cli(*arguments, input=None):
    """Runs in this process. An exception, which a user would see as a traceback, is raised."""
    return CliRunner().invoke(main, list(map(str, arguments)), input, catch_exceptions=False)


def start(*arguments, **options):
    """Runs in a process of its own."""
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([*PROGRAM, *map(str, arguments)], **pipes | options)


def lines(*records):
    return "".join((r if isinstance(r, str) else json.dumps(r)) + "\n" for r in records)


def parsed(text):
    return [json.loads(line) for line in text.split("\n") if line]


def says(role, text):
    return {"role": role, "content_blocks": [{"type": "text", "text": text}]}


def chat(text="hi"):
    return {"messages": [says("user", text)]}


CALL = {
    "role": "assistant",
    "content_blocks": [{"type": "tool_use", "id": "c1", "name": "calc", "arguments": {"x": 6}}],
}
RESULT = {
    "role": "tool",
    "content_blocks": [{"type": "tool_result", "tool_use_id": "c1", "content": "42"}],
}
TOOL_ROUND = {"messages": [says("system", "Be brief."), says("user", "6*7?"), CALL, RESULT]}
BAD = {"messages": [{"role": "user", "content_blocks": [{"type": "text", "text": 5}]}]}
