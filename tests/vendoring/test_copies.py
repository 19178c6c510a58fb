"""Vendored copies, with and without an extension, in a project of their own."""

import json
import pickle
import sys

import pytest
from jsonschema import Draft202012Validator
from tests.codegen.schemas import message
from tests.vendoring.commands import bare_python, imported, run

import contentblocks
from contentblocks.cli.schemas.generating import SCHEMA
from contentblocks_codegen import read_source
from contentblocks_codegen.vendoring import Library, vendored_files

CHART = {"type": "chart", "points": [1, 2.5]}
HELLO = {"role": "user", "content_blocks": [{"type": "text", "text": "Plot it."}]}
CALL = {"type": "tool_use", "id": "c1", "name": "plot", "arguments": {}}
RESULT = {"type": "tool_result", "tool_use_id": "c1", "content": [CHART]}


@pytest.fixture(scope="module")
def copies(project):
    """Both copies, in this one process."""
    with imported(project, "plain", "app._vendor.charts") as packages:
        yield packages


def test_a_copy_needs_nothing_installed(project):
    source = """
import importlib, pkgutil
from app._vendor import charts as cb
for module in pkgutil.walk_packages(cb.__path__, cb.__name__ + "."):
    if not module.name.endswith("._pydantic"):
        importlib.import_module(module.name)
conversation = cb.Conversation([cb.UserMessage([cb.TextBlock("Hi")])])
for format in cb.FORMATS:
    body, _ = cb.write_request(conversation, format, model="m")
    print(cb.text_of_message(cb.read_request(body, format).messages[0]))
"""
    assert bare_python(source, project) == "Hi\n" * len(contentblocks.FORMATS)


def test_a_copy_is_the_whole_library_but_the_command_line(project, copies):
    plain, _ = copies
    assert plain.__all__ == contentblocks.__all__
    assert plain.load_schema() == contentblocks.load_schema()
    names = {path.name for path in (project / "plain").iterdir()}
    assert not names & {"cli", "__main__.py", "model.py"}
    assert "py.typed" in names
    assert "MIT" in (project / "plain/LICENSE").read_text()


def test_a_copy_records_its_version_and_schema(project, copies):
    plain, charts = copies
    assert plain.SCHEMA_HASH == contentblocks.SCHEMA_HASH != charts.SCHEMA_HASH
    assert charts.__version__ == contentblocks.__version__
    notice = (project / "app/_vendor/charts/VENDORED.md").read_text()
    assert charts.__version__ in notice and charts.SCHEMA_HASH in notice
    assert "contentblocks vendor DIR --extend chart.json" in notice
    assert charts.SCHEMA_ID in notice and plain.SCHEMA_ID != charts.SCHEMA_ID


def test_the_notice_tells_apart_copies_of_one_version_and_schema(tmp_path):
    def notice(code):
        (tmp_path / "checks.py").write_text(code)
        library = Library(tmp_path, "1.0", "MIT", ())
        return vendored_files(library, read_source(SCHEMA), "vendor")["VENDORED.md"]

    assert notice("a = 1") == notice("a = 1") != notice("a = 2")


def test_a_projects_own_tools_leave_a_copy_alone(project):
    folders = ["plain", "team", "app"]
    tool = [sys.executable, "-m"]
    run(*tool, "ruff", "check", "--isolated", "--no-cache", *folders, cwd=project)
    run(*tool, "ruff", "format", "--isolated", "--no-cache", "--check", *folders, cwd=project)
    run(
        *tool,
        "black",
        "--check",
        "--line-length=60",
        "team/checks.py",
        "team/model/helpers.py",
        cwd=project,
    )


def test_copies_pass_mypy(project):
    (project / "usage.py").write_text(
        "from app._vendor import charts as cb\n"
        "reply = cb.AssistantMessage([cb.ChartBlock([1.5])])\n"
        "body, changes = cb.write_request(cb.Conversation([reply]), 'gemini')\n"
        "cb.SystemMessage([cb.ChartBlock([1.5])])  # type: ignore[list-item]\n"
    )
    mypy = [sys.executable, "-m", "mypy", "--strict", "--no-site-packages"]
    assert "Success" in run(*mypy, "app", "plain", "team", "usage.py", cwd=project)


def test_an_extension_block_is_like_any_other(project, copies):
    _, cb = copies

    class Points(cb.BlockVisitor):
        def visit_chart(self, block):
            return block.points

    (block,) = cb.mark_message(cb.message_from_dict(message("user", CHART)), "1h").content_blocks
    assert block == cb.ChartBlock([1, 2.5], cache_control=cb.CacheControl("1h"))
    assert block.as_chart() is block and Points().visit(block) == [1, 2.5]
    model = project / "app/_vendor/charts/model"
    assert "interface ChartBlock" in (model / "typescript/contentblocks.ts").read_text()
    merged = Draft202012Validator(json.loads((model / "schema.json").read_text()))
    assert merged.is_valid({"messages": [message("user", block.to_dict())]})
    for wrong, path in [
        (message("system", CHART), "type"),
        (message("user", CHART | {"points": ["1"]}), "points/0"),
    ]:
        assert [e.path for e in cb.list_errors(wrong, "Message")] == [f"/content_blocks/0/{path}"]
        assert not merged.is_valid({"messages": [wrong]})


def test_two_copies_trade_json_and_share_nothing(copies):
    plain, charts = copies
    sent = charts.UserMessage([charts.ChartBlock([1, 2.5])])
    carried = plain.message_from_json(sent.to_json())
    assert carried.content_blocks == [plain.OtherBlock("chart", {"points": [1, 2.5]})]
    assert charts.message_from_json(carried.to_json()) == sent
    assert pickle.loads(pickle.dumps([sent, carried])) == [sent, carried]


def test_mixing_two_copies_objects_says_so(copies):
    plain, charts = copies
    theirs = charts.UserMessage([charts.TextBlock("Hi")])
    for mix in (
        lambda: plain.Conversation([theirs]).to_json(),
        lambda: plain.UserMessage(theirs.content_blocks).to_dict(),
        lambda: plain.write_request(charts.Conversation([theirs]), "gemini"),
        lambda: plain.apply_breakpoints(charts.Conversation([theirs]), "anthropic"),
        lambda: plain.Conversation.from_dict({"messages": [theirs]}),
        lambda: plain.mark_message(theirs),
        lambda: plain.text_of_message(theirs),
    ):
        with pytest.raises(plain.ValidationError, match=r"another copy.*app\._vendor\.charts"):
            mix()


PLACES = {
    "/messages/0/content_blocks/0": [message("user", CHART)],
    "/messages/1/content_blocks/0": [HELLO, message("assistant", CHART), HELLO],
    "/messages/2/content_blocks/0/content/0": [
        HELLO,
        message("assistant", CALL),
        message("tool", RESULT),
    ],
}


@pytest.mark.parametrize("path", PLACES)
@pytest.mark.parametrize("format", contentblocks.FORMATS)
def test_no_format_drops_an_extension_block_silently(copies, format, path):
    for cb in copies:
        conversation = cb.Conversation.from_dict({"messages": PLACES[path]})
        body, changes = cb.write_request(conversation, format, model="m", lossy=True)
        lost = [change.path for change in changes if change.kind == "lost"]
        if "points" in json.dumps(body):  # Some stored formats have room for unknown blocks.
            assert not lost and json.dumps(CHART["points"]) in json.dumps(body)
        else:
            assert lost == [path]
            with pytest.raises(cb.LossError, match="chart"):
                cb.write_request(conversation, format, model="m")
