"""Writing generated files: repeatable, whole, and harmless to anything else."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from tests.shared_data import ROOT

from contentblocks_codegen import ConflictError, Drift, GeneratorError, generate, sync
from contentblocks_codegen.__main__ import main
from contentblocks_codegen.output import MANIFEST

OLD = {"a.py": "one\n", "old/b.py": "two\n"}
NEW = {"a.py": "three\n", "c.py": "four\n"}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def folder(tmp_path):
    sync(OLD, tmp_path / "out")
    return tmp_path / "out"


def test_refreshing_touches_only_our_files(folder):
    (folder / "notes.txt").write_text("mine")
    before = contents(folder)
    drifts = [Drift("a.py", "stale"), Drift("c.py", "missing"), Drift("old/b.py", "obsolete")]
    assert sync(NEW, folder, check=True)[:-1] == drifts
    assert contents(folder) == before
    assert sync(NEW, folder)[:-1] == drifts
    assert {path.name for path in folder.iterdir()} == {"a.py", "c.py", "notes.txt", MANIFEST}
    assert sync(NEW, folder, check=True) == []


@pytest.mark.parametrize(
    ("name", "state"), [("a.py", "edited"), ("old/b.py", "edited"), ("c.py", "foreign")]
)
def test_work_is_kept_unless_forced(folder, name, state):
    (folder / name).write_text("mine")
    before = contents(folder)
    assert Drift(name, state) in sync(NEW, folder, check=True)
    with pytest.raises(ConflictError, match=name):
        sync(NEW, folder)
    assert contents(folder) == before
    sync(NEW, folder, force=True)
    assert sync(NEW, folder, check=True) == []


def test_other_line_ends_are_no_edit(folder):
    (folder / "a.py").write_bytes(b"one\r\n")
    assert sync(OLD, folder, check=True) == []


def test_a_failure_part_way_is_undone(folder, monkeypatch):
    def unlink(path, missing_ok=False):
        if path.name == "b.py":
            raise PermissionError(13, "Permission denied", str(path))
        os.unlink(path)

    before = contents(folder)
    monkeypatch.setattr(Path, "unlink", unlink)
    with pytest.raises(GeneratorError, match=r"b\.py: Permission denied"):
        sync(NEW, folder)
    assert contents(folder) == before


def test_nothing_outside_the_folder_is_reached(folder):
    outside = folder.parent / "outside.py"
    outside.write_text("mine")
    (folder / "c.py").symlink_to(outside)
    sync(NEW, folder, force=True)
    (folder / MANIFEST).write_text(json.dumps({"sha256": {"../outside.py": ""}}))
    with pytest.raises(GeneratorError, match="lies outside"):
        sync(NEW, folder, force=True)
    assert outside.read_text() == "mine"


def test_a_damaged_record_needs_force(folder):
    (folder / MANIFEST).write_text("<<<<<<< HEAD")
    with pytest.raises(ConflictError, match="not a readable record"):
        sync(OLD, folder)
    assert sync(OLD, folder, force=True) == [Drift(MANIFEST, "stale")]


def test_the_header_holds_a_command_as_text(write):
    files = generate(write("schema.json", {}), command="coding: utf-7\nraise SystemExit")
    assert files["errors.py"].splitlines()[2] == r"# To regenerate: coding: utf-7\nraise SystemExit"


def test_a_fresh_run_gives_the_committed_bytes(tmp_path):
    shutil.copytree(ROOT / "schema", tmp_path / "schema")
    command = [sys.executable, "-m", "contentblocks_codegen"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": "7"}, check=True)
    written = contents(tmp_path)
    assert {"docs/reference.md", "generated/typescript/contentblocks.ts"} < written.keys()
    assert [name for name in written if written[name] != (ROOT / name).read_bytes()] == []


def test_check_fails_on_drift_and_a_bad_schema_changes_nothing(write, tmp_path, capsys):
    (tmp_path / "schema").mkdir()
    write("schema/contentblocks.schema.json", {"type": "string"})
    write("schema/contract.json", {})
    assert main([]) == 0
    (tmp_path / "docs/reference.md").write_text("edited")
    before = contents(tmp_path / "generated")
    assert main(["--check"]) == 1
    assert "docs/reference.md was edited" in capsys.readouterr().err
    write("schema/contentblocks.schema.json", {"$dynamicRef": "#"})
    assert main([]) == 1
    assert contents(tmp_path / "generated") == before
