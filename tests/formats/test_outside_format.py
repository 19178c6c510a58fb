"""A format that is defined outside the package works through the library and the command line."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from tests.cli.harness import PROGRAM, lines, parsed
from tests.formats.outside import memo_format
from tests.switching.build import codes, exchange, image, talk, user

import contentblocks as cb
from contentblocks.formats import registry

MEMO = {
    "notes": [{"who": "host", "says": "Be brief."}, {"who": "guest", "says": "Hi", "mood": 3}],
    "urgent": True,
}


@pytest.fixture
def registered():
    cb.register_format("memo", memo_format.FORMAT)
    yield
    del registry.KNOWN_FORMATS["memo"]


@pytest.fixture
def command(tmp_path):
    """Runs the command line where a package declares the format, and one that does not load."""
    folder = tmp_path / "memo_format-1.0.dist-info"
    folder.mkdir()
    (folder / "METADATA").write_text("Name: memo-format\nVersion: 1.0\n")
    points = "[contentblocks.formats]\nmemo = memo_format:FORMAT\nbroken = no_such_module:FORMAT\n"
    (folder / "entry_points.txt").write_text(points)
    path = os.pathsep.join([str(tmp_path), str(Path(memo_format.__file__).parent)])
    options = {"env": os.environ | {"PYTHONPATH": path}, "capture_output": True, "text": True}
    return lambda line, input="": subprocess.run(PROGRAM + line.split(), input=input, **options)


def test_it_is_read_and_written_without_loss(registered):
    stored = cb.read_request(MEMO, "memo").to_json()
    assert cb.write_request(cb.Conversation.from_json(stored), "memo") == (MEMO, [])


def test_its_unknown_keys_are_listed_elsewhere(registered):
    body, changes = cb.convert_request(MEMO, "memo", "openai-chat", model="gpt-4.1")
    assert [turn["content"] for turn in body["messages"]] == ["Be brief.", "Hi"]
    assert [change.path.rpartition("/")[2] for change in changes] == ["urgent", "mood"]


def test_what_it_has_no_place_for_is_listed(registered):
    conversation = talk(user("Look.", image()), *exchange("a"))
    with pytest.raises(cb.LossError):
        cb.write_request(conversation, "memo")
    body, changes = cb.write_request(conversation, "memo", lossy=True)
    assert [note["says"] for note in body["notes"]] == ["Look.", "Go."]
    assert codes(changes, "lost") == ["unsupported-media", "unsupported-type", "orphan-result"]
    assert codes(changes, "omitted") == ["not-stored", "not-stored"]


def test_the_rest_of_the_library_knows_it(registered):
    conversation = cb.read_request(MEMO, "memo")
    assert cb.detect_format(MEMO) == ["memo"]
    assert cb.check(conversation, "memo") == []
    assert cb.repair(conversation, "memo") == (conversation, [])
    assert cb.plan_breakpoints(conversation, "memo").used == []
    assert cb.explain_cache(conversation, conversation, "memo").input_tokens > 0
    with pytest.raises(cb.FormatError, match="/notes/0/who"):
        cb.read_request({"notes": [{"who": "cat", "says": "Hi"}]}, "memo")


@pytest.mark.parametrize("name", ["anthropic", "memo", "canonical", "a.b", ""])
def test_a_name_is_given_once_and_is_plain(registered, name):
    with pytest.raises(ValueError, match="name"):
        cb.register_format(name, memo_format.FORMAT._replace(clues=None))


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_command_line_finds_it_by_its_entry_point(command, jobs):
    stored = command(f"convert --from memo -j {jobs}", lines(MEMO, MEMO["notes"]))
    assert parsed(command("convert --to memo", stored.stdout).stdout) == [MEMO, MEMO["notes"]]


def test_the_help_names_it_and_a_broken_one_is_a_wrong_call(command):
    assert "memo" in command("show --help").stdout
    assert "Be brief." in command("show --from memo", json.dumps(MEMO)).stdout
    failed = command("convert --from broken")
    assert failed.returncode == 2 and "no_such_module" in failed.stderr
