"""`[tool.contentblocks]`, as each command reads it."""

import json
import os
import shutil
from pathlib import Path

import pytest
from tests.vendoring.commands import TEAM, contentblocks

CONFIG = """
[tool.contentblocks]
extensions = ["schemas/team.json"]
vendor = "app/blocks"
out = "app/model"
"""


@pytest.fixture(autouse=True)
def _configured(_in_a_temporary_folder):
    for folder in ("schemas", "deep/below", ".git"):
        Path(folder).mkdir(parents=True)
    shutil.copy(TEAM, "schemas")
    Path("pyproject.toml").write_text(CONFIG)


def validate(block, *options, code, **fields):
    Path("record.json").write_text(json.dumps({"role": "user", "content_blocks": [block]} | fields))
    return contentblocks("validate", "record.json", *options, code=code).output


@pytest.mark.parametrize(("command", "schema"), [("vendor", "blocks/model"), ("generate", "model")])
def test_a_bare_command_writes_the_same_files_from_any_folder(command, schema):
    contentblocks(command)
    assert "TicketBlock" in Path("app", schema, "schema.json").read_text()
    os.chdir("deep/below")
    Path("../pyproject.toml").write_text("[tool.black]")
    contentblocks(command, "--check")
    contentblocks(command, "--check", "--extend", "../../schemas/team.json")
    assert "[tool.contentblocks]" in contentblocks(command, "--no-config", code=2).output


def test_schema_has_the_projects_types():
    assert "TicketBlock" in contentblocks("schema", "Message").stdout
    assert "TicketBlock" not in contentblocks("schema", "--no-config").stdout


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_validate_checks_the_projects_types(jobs):
    report = validate({"type": "ticket", "title": 5}, "-j", jobs, code=1, tenant=5)
    assert "/content_blocks/0/title" in report and "/tenant: expected a string" in report


def test_validate_takes_an_extension_by_flag():
    ticket = {"type": "ticket", "title": "Jam"}
    assert "no key" in validate(ticket, "--no-config", code=1, tenant="t")
    validate(ticket, "--no-config", "--unknown", "keep", code=0, tenant="t")
    validate(ticket, "--no-config", "--extend", TEAM, "--kind", "UserMessage", code=0, tenant="t")


def test_unknown_types_can_be_refused():
    validate({"type": "txet"}, "--no-config", code=0)
    report = validate({"type": "txet"}, "--no-config", "--unknown-types", "refuse", code=1)
    assert '/content_blocks/0/type: the schema has no type "txet"; did you mean "text"?' in report
    Path("pyproject.toml").write_text(CONFIG + 'unknown-types = "refuse"')
    assert 'did you mean "ticket"' in validate({"type": "tiket"}, "--kind", "Message", code=1)
    validate({"type": "anthropic.search_result"}, code=0)


def test_the_search_ends_at_the_repository():
    Path("deep/.git").mkdir()
    os.chdir("deep/below")
    assert "TicketBlock" not in contentblocks("schema").stdout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[tool.contentblocks", "is not TOML"),
        ("[tool]\ncontentblocks = 1", "expected a table"),
        ("[tool.contentblocks]\nextension = []", 'no key "extension"'),
        ('[tool.contentblocks]\nextensions = "team.json"', "extensions must be a list of files"),
        ('[tool.contentblocks]\nextensions = ["gone.json"]', "'gone.json' does not exist"),
        ('[tool.contentblocks]\nvendor = ""', "vendor must be a folder"),
        ("[tool.contentblocks]\nunknown-types = true", '"keep" or "refuse"'),
    ],
)
def test_a_wrong_table_is_named(text, cause):
    Path("pyproject.toml").write_text(text)
    report = contentblocks("schema", code=2).output
    assert "pyproject.toml" in report and cause in report


def test_a_file_from_windows():
    Path("pyproject.toml").write_bytes(CONFIG.replace("\n", "\r\n").encode("utf-8-sig"))
    assert "TicketBlock" in contentblocks("schema").stdout
