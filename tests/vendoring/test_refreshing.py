"""`vendor` and `generate` on a folder that already holds something."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from tests.shared_data import ROOT
from tests.vendoring.commands import CHART, TEAM, bare_python, contentblocks, run

import contentblocks as cb
from contentblocks_codegen import sync


@pytest.fixture(params=[["vendor"], ["generate", "--out"]], ids=["vendor", "generate"])
def write(request):
    """Runs the command on the folder `blocks`, which it has already written once."""

    def write(*options, code=0):
        return contentblocks(*request.param, "blocks", *options, code=code).output

    write()
    return write


def contents(folder="blocks"):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def age(**files):
    """Makes the copy what an earlier version would have written."""
    current = contents()
    del current[".contentblocks.json"]
    sync(current | {f"{name}.py": text for name, text in files.items()}, "blocks")


def test_a_fresh_copy_is_up_to_date_wherever_it_is_moved(write):
    assert write() == write("--check") == "blocks is up to date.\n"
    shutil.move("blocks", "deeper/blocks")
    os.chdir("deeper")
    assert "up to date" in write("--check")


def test_an_old_copy_is_found_and_refreshed(write):
    fresh = contents()
    age(__init__="old", retired="old")
    Path("blocks/mine.py").write_text("mine")
    old = contents()
    report = write("--check", code=1)
    assert "__init__.py is out of date" in report and "retired.py is no longer" in report
    assert "mine.py" not in report and contents() == old
    write()
    assert contents() == fresh | {"mine.py": "mine"}


@pytest.mark.parametrize("name", ["__init__.py", "retired.py"])
def test_an_edit_is_lost_only_by_force(write, name):
    fresh = contents()
    age(retired="old")
    Path("blocks", name).write_text("edited")
    edited = contents()
    assert f"{name} was edited" in write("--check", code=1)
    assert "--force" in write(code=1)
    write("--check", "--force", code=1)
    assert contents() == edited
    write("--force")
    assert contents() == fresh


def test_someone_elses_package_is_left_alone(write):
    shutil.rmtree("blocks")
    assert "is missing" in write("--check", code=1) and not Path("blocks").exists()
    Path("blocks").mkdir()
    Path("blocks/__init__.py").write_text("mine")
    assert "__init__.py was not written by contentblocks" in write(code=1)
    assert contents() == {"__init__.py": "mine"}


def test_a_forgotten_extension_is_removed_only_on_request(write):
    write("--extend", CHART, "--check", code=1)
    write("--extend", CHART)
    write("--extend", shutil.copy(CHART, "."), "--check")
    extended = contents()
    for options in ([], ["--force"]):
        assert "would lose ChartBlock" in write(*options, code=1)
    assert "No longer defined: ChartBlock" in write("--check", code=1)
    assert contents() == extended
    assert "No longer defined: ChartBlock" in write("--remove-types")
    write("--check")


def test_a_teams_field_is_not_removed_unasked(write):
    write("--extend", TEAM)
    Path("fewer.json").write_text(TEAM.read_text().replace('"tenant"', '"customer"'))
    assert "UserMessage.tenant" in write("--extend", "fewer.json", code=1)


def test_a_refused_extension_changes_nothing(write):
    before = contents()
    Path("bad.json").write_text(CHART.read_text().replace('"user"', '"\\u001b[2J"'))
    report = write("--extend", "bad.json", code=1)
    assert "bad.json#/$defs/ChartBlock/x-roles" in report and "\x1b" not in report
    assert contents() == before


def test_an_extension_cannot_hide_a_name_of_the_library():
    Path("change.json").write_text(CHART.read_text().replace("ChartBlock", "Change"))
    report = contentblocks("vendor", "blocks", "--extend", "change.json", code=1).output
    assert "change.json#/$defs/Change: the library needs the name Change" in report


def test_awkward_folders():
    assert "cannot name 'my-blocks'" in contentblocks("vendor", "my-blocks").output
    assert "is empty" in contentblocks("vendor", "", code=2).output
    assert "is a file" in contentblocks("vendor", "my-blocks/LICENSE", code=2).output
    library = Path(cb.__file__).parent
    assert "within the library" in contentblocks("vendor", library, "--check", code=2).output


def test_generate_takes_another_schema():
    schema = {"type": "object", "properties": {"text": {"type": "string"}}}
    Path("note.json").write_text(json.dumps(schema))
    contentblocks("generate", "--out", "app/notes", "--schema", "note.json")
    source = "from app.notes import Root; print(Root(text='hi').to_json())"
    assert bare_python(source, ".") == '{"text":"hi"}\n'


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_make_vendor(tmp_path):
    # This environment stands in for the one that make would set up.
    make = ["make", "vendor", f"BIN={Path(sys.executable).parent}", "--old-file=generate"]
    assert "DEST=DIR" in run(*make, cwd=ROOT, code=2)
    folder = tmp_path / "my project/blocks"
    run(*make, f"DEST={folder}", f"EXTEND={CHART.relative_to(ROOT)}", cwd=ROOT)
    assert bare_python("import blocks; print(blocks.ChartBlock([]))", folder.parent) == "chart\n"
