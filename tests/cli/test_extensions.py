"""Every command that reads records knows the project's extensions."""

import json
import sys
from pathlib import Path

import pytest
from tests.cli.harness import cli, lines, parsed, start

import contentblocks as cb

CHART = {
    "type": "object",
    "x-roles": ["user"],
    "x-render": "Chart of {points}",
    "properties": {
        "type": {"const": "chart"},
        "points": {"type": "array", "items": {"type": "number"}},
    },
    "required": ["type", "points"],
    "additionalProperties": False,
}
STAMPED = {"x-extends": "Message", "properties": {"tenant": {"type": "string"}}}
CLAUDE = "--to anthropic --model claude-sonnet-4-5"
COMMANDS = [
    "validate",
    "convert",
    "migrate",
    "show",
    f"check {CLAUDE}",
    f"cache plan {CLAUDE}",
    f"cache explain {CLAUDE}",
]


def charted(*points):
    block = {"type": "chart", "points": list(points)}
    return {"messages": [{"role": "user", "content_blocks": [block], "tenant": "acme"}]}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("team.json").write_text(json.dumps({"$defs": {"ChartBlock": CHART, "Stamped": STAMPED}}))
    Path("pyproject.toml").write_text('[tool.contentblocks]\nextensions = ["team.json"]')


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_takes_what_fits_and_refuses_what_does_not(command):
    result = cli(*command.split(), input=lines(charted(1), charted(2), charted("3")))
    assert "<stdin>:3: error: /messages/0/content_blocks/0/points/0" in result.stderr
    assert "1 error in 1 of 3 records" in result.stderr
    assert sys.modules["contentblocks"] is cb


def test_the_option_stands_for_the_configuration():
    assert "/tenant" in cli("show", "--no-config", input=lines(charted(1))).stderr
    shown = cli("show", "--no-config", "--extend", "team.json", input=lines(charted(1)))
    assert "Chart of [1]" in shown.stdout


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_provider_gets_the_rendered_block_and_no_field(jobs):
    written, _ = start("convert", *CLAUDE.split(), "-j", jobs).communicate(
        lines(charted(1)).encode()
    )
    [request] = parsed(written.decode())
    assert "Chart of [1]" in json.dumps(request) and "acme" not in json.dumps(request)


def test_an_installed_format_is_given_the_extended_classes(monkeypatch):
    Path("mine.py").write_text(
        "import contentblocks as cb\n" "assert cb.ChartBlock\n" "raise ImportError('seen')\n"
    )
    Path("mine-1.dist-info").mkdir()
    Path("mine-1.dist-info/METADATA").write_text("Name: mine")
    Path("mine-1.dist-info/entry_points.txt").write_text("[contentblocks.formats]\nmine = mine:F")
    monkeypatch.syspath_prepend(".")
    assert "ImportError('seen')" in cli("convert", "--to", "mine", input=lines(charted(1))).stderr
