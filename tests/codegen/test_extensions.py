"""Block types added without a fork, however awkwardly they are named."""

import ast
import copy
import dataclasses
import importlib
import json
import subprocess
import sys
from pathlib import Path

import pydantic
import pytest
from jsonschema import Draft202012Validator
from tests.cli.harness import cli
from tests.codegen.schemas import SCHEMA, message
from tests.model.verdicts import verdict

import contentblocks_model as plain
from contentblocks_codegen import GeneratorError, generate, read_source, sync

AWKWARD = Path(__file__).with_name("awkward.json")
CHART = {"type": "chart", "points": [1, 2.5], "caption": "sales by month"}
CHART_BLOCK = {
    "type": "object",
    "properties": {"type": {"const": "chart"}},
    "required": ["type"],
    "additionalProperties": False,
}


@pytest.fixture(scope="module")
def files():
    return generate(SCHEMA, [AWKWARD])


@pytest.fixture(scope="module")
def cb(build):
    return build(SCHEMA, AWKWARD)


def test_a_new_block_gets_every_helper(cb):
    class Counter(cb.BlockVisitor):
        def visit_chart(self, block):
            return len(block.points)

    built = cb.mark_message(cb.message_from_dict(message("assistant", CHART)), "1h")
    (block,) = built.content_blocks
    assert block == cb.ChartBlock([1, 2.5], "sales by month", cache_control=cb.CacheControl("1h"))
    assert block.as_chart() is block and cb.TextBlock("").as_chart() is None
    assert Counter().visit(block) == 2
    assert (str(block), cb.text_of_message(built)) == ("chart:sales...", "sales by month")
    assert cb.SCHEMA_HASH != plain.SCHEMA_HASH


@pytest.mark.parametrize(
    ("data", "valid"),
    [
        (message("assistant", CHART), True),
        (message("user", CHART), False),
        (message("tool", {"type": "tool_result", "tool_use_id": "c", "content": [CHART]}), True),
        (message("assistant", CHART | {"legend": None, "axis": {"scale": False}}), True),
        (message("assistant", CHART | {"axis": {"scale": 0}}), False),
        (message("assistant", CHART | {"points": []}), False),
        (message("assistant", CHART | {"tree": {"children": [{"children": []}]}}), True),
    ],
)
def test_the_merged_schema_agrees(cb, files, data, valid):
    merged = json.loads(files["schema.json"])
    assert merged == cb.load_schema()
    assert Draft202012Validator(merged).is_valid({"messages": [data]}) == valid
    assert verdict(cb, "Message", data) == valid


def test_a_copy_without_the_extension_carries_the_block():
    built = plain.message_from_dict(message("assistant", CHART))
    assert built.content_blocks[0].type_name == "chart"
    assert built.to_dict() == message("assistant", CHART)


def test_awkward_keys_keep_their_spelling(cb):
    properties = json.loads(AWKWARD.read_bytes())["$defs"]["odd block"]["properties"]
    values = {"string": "s", "integer": 1, "boolean": True, "array": []}
    data = {key: values[node["type"]] for key, node in properties.items() if "type" in node}
    data |= {"type": properties["type"]["const"], "TextBlock": {"type": "text", "text": ""}, "z": 1}
    assert verdict(cb, "Message", message("user", data))
    block = cb.OddBlock.from_dict(data)
    assert (block.from_, block.int_, block.field_2d, block.extra) == ("s", 1, "s", {"z": 1})
    assert block.as_text() is None
    typed_dict = importlib.import_module(f"{cb.__name__}.dicts").OddBlockDict
    assert typed_dict.__annotations__.keys() > properties.keys() - {""}


def test_text_stays_text(files):
    for name in [name for name in files if name.endswith(".py")]:
        nodes = ast.walk(ast.parse(files[name]))
        assert "SystemExit" not in {node.id for node in nodes if isinstance(node, ast.Name)}
    assert "*/ throw" not in files["typescript/contentblocks.ts"]
    assert "export interface ChartBlock {" in files["typescript/contentblocks.ts"]


def test_output_is_strictly_typed_and_stands_alone(files, tmp_path):
    sync(files, tmp_path / "app/renamed")
    (tmp_path / "app/__init__.py").touch()
    mypy = [sys.executable, "-m", "mypy", "--strict", "--no-site-packages", "app"]
    checked = subprocess.run(mypy, cwd=tmp_path, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout
    code = "from app.renamed import dicts, list_errors; print(*list_errors({}))"
    bare = [sys.executable, "-S", "-E", "-W", "error", "-c", code]
    assert b'needs "messages"' in subprocess.check_output(bare, cwd=tmp_path)


def test_recursive_types_reach_pydantic(cb):
    schema = pydantic.TypeAdapter(cb.ChartBlock).json_schema()
    assert not Draft202012Validator(schema).is_valid(CHART | {"tree": {"children": [{}]}})
    assert Draft202012Validator(schema).is_valid(CHART | {"tree": {"children": []}})
    assert list(pydantic.TypeAdapter(cb.TreeNode).json_schema()["$defs"]) == ["TreeNode"]


def chart(**changes):
    return {"$defs": {"ChartBlock": CHART_BLOCK | {"x-roles": ["user"]} | changes}}


def fields(of="Message", **changes):
    return {"$defs": {"More": {"x-extends": of, "properties": {"tenant": {}}} | changes}}


CRITIC = {"properties": {"role": {"const": "critic"}, "content_blocks": {}}, "type": "object"}


@pytest.mark.parametrize(
    ("extension", "place", "words"),
    [
        ({"ChartBlock": CHART_BLOCK}, "", 'under "$defs"'),
        ({"$defs": {"Critic": CRITIC}}, "#/$defs/Critic", "cannot add a role"),
        (chart(**{"x-role": "user"}), "#/$defs/ChartBlock", "cannot add a role"),
        (
            chart(properties={"type": {"const": "anthropic.chart"}}),
            "#/$defs/ChartBlock/properties/type",
            "that format's own",
        ),
        (chart(**{"x-render": "{metadata}"}), "#/$defs/ChartBlock/x-render", "never sent"),
        (chart(**{"x-render": "{title}"}), "#/$defs/ChartBlock/x-render", "no property 'title'"),
        (fields("Mesage"), "#/$defs/More/x-extends", "Did you mean 'Message'?"),
        (fields("ProviderOptions"), "#/$defs/More/x-extends", "no type with fields"),
        (fields(required=["tenant"]), "#/$defs/More/required", "must be optional"),
        (fields(maxProperties=3), "#/$defs/More/maxProperties", 'only add "properties"'),
        (fields(properties={"role": {}}), "#/$defs/More/properties/role", "has a meaning"),
        (fields(properties={"content": {}}), "#/$defs/More/properties/content", "has a meaning"),
        (
            fields("ContentBlock", properties={"id": {}}),
            "#/$defs/More/properties/id",
            "in ToolUseBlock",
        ),
        (
            fields(properties={"a": {"$ref": "#/$defs/Gone"}}),
            "#/$defs/More/properties/a/$ref",
            "Gone",
        ),
        (chart() | {"required": []}, "#/required", "can only add definitions"),
        ({"$defs": {"TextBlock": CHART_BLOCK}}, "#/$defs/TextBlock", "already defines"),
        ({"$defs": {"ChartBlock": CHART_BLOCK}}, "#/$defs/ChartBlock", 'add "x-roles"'),
        (chart(**{"x-roles": ["bot"]}), "#/$defs/ChartBlock/x-roles", "system, user, assistant"),
        (chart(**{"x-roles": []}), "#/$defs/ChartBlock/x-roles", "non-empty"),
        (chart(**{"x-part": "text"}), "#/$defs/ChartBlock/x-part", "already plays"),
        (chart(**{"x-display": "{nope}"}), "#/$defs/ChartBlock/x-display", "no property 'nope'"),
        (chart(required=[]), "#/$defs/ChartBlock", '"type" in "required"'),
        (
            chart(properties={"type": {"const": "text"}}),
            "#/$defs/ChartBlock/properties/type",
            "TextBlock already has",
        ),
        (
            chart(properties={"type": {"const": "tool_call"}}),
            "#/$defs/ChartBlock",
            "both be named as_tool_call",
        ),
        (
            chart(properties={"type": {"const": "chart"}, "cache_control": {"type": "string"}}),
            "#/$defs/ChartBlock/properties/cache_control",
            "every block gains",
        ),
    ],
)
def test_refused_extensions(write, extension, place, words):
    with pytest.raises(GeneratorError) as caught:
        read_source(SCHEMA, [write("chart.json", extension)])
    assert caught.value.place == f"chart.json{place}"
    assert words in caught.value.message


def edited(without):
    """The schema with a block added by hand, and one step of that left out."""
    schema = plain.load_schema()
    definitions = schema["$defs"]
    definitions["ChartBlock"] = block = copy.deepcopy(CHART_BLOCK)
    if without != "mark":
        block["properties"]["cache_control"] = {"$ref": "#/$defs/CacheControl"}
    if without != "options":
        block["properties"]["provider_options"] = {"$ref": "#/$defs/ProviderOptions"}
    if without != "exclusion":
        definitions["OtherBlock"]["properties"]["type"]["not"]["enum"].append("chart")
    for union in {"ContentBlock", "UserContent"} - {without}:
        definitions[union]["oneOf"].append({"$ref": "#/$defs/ChartBlock"})
    return schema


def test_a_block_can_keep_a_metadata_field_of_its_own(write, build):
    own = chart(properties={"type": {"const": "chart"}, "metadata": {"type": "string"}})
    cb = build(SCHEMA, write("chart.json", own))
    assert cb.ChartBlock("mine").to_dict() == {"type": "chart", "metadata": "mine"}


def test_an_open_block_may_be_stored_with_any_metadata(cb):
    assert cb.load_schema()["$defs"]["odd block"]["properties"]["metadata"].get("type") is None


def test_another_tools_keywords_do_not_reach_it(write):
    files = generate(SCHEMA, [write("chart.json", chart(customTypePath="os.system"))])
    assert "os" not in files["dicts.py"].split()


def test_a_block_added_by_hand(write):
    assert "ChartBlock" in read_source(write("schema.json", edited(None))).model.definitions


@pytest.mark.parametrize(
    ("without", "advice"),
    [
        ("exclusion", 'OtherBlock/properties/type/not/enum: add "chart" to this list'),
        ("ContentBlock", 'ContentBlock/oneOf: add {"$ref": "#/$defs/ChartBlock"}'),
        ("UserContent", "ChartBlock: no message can hold this block. Add"),
        ("mark", "ChartBlock: add the property 'cache_control'"),
        ("options", "ChartBlock: add the property 'provider_options'"),
    ],
)
def test_a_half_made_edit_is_told_what_to_add(write, without, advice):
    with pytest.raises(GeneratorError) as caught:
        read_source(write("schema.json", edited(without)))
    assert advice in str(caught.value)


def test_the_migrate_command_reads_fastapis_form_of_extended_objects(build, write):
    fields = {"x-extends": "ContentBlock", "properties": {"acl": {"type": "string"}}}
    file = write("team.json", {"$defs": {"Guarded": fields}})
    cb = build(SCHEMA, file, finished=False)
    blocks = [cb.TextBlock("a", acl="x"), cb.OtherBlock("odd", {"n": 1}, acl="y")]
    message = cb.UserMessage(blocks)
    record = write("record.json", dataclasses.asdict(message))
    assert json.loads(cli("migrate", record, "--extend", file).stdout) == message.to_dict()
    misspelt = write("misspelt.json", message.to_dict() | {"acls": "x"})
    assert cli("migrate", misspelt, "--extend", file).exit_code == 1


def test_an_alias_that_holds_itself_has_a_whole_type(write):
    items = {"anyOf": [{"type": "string"}, {"$ref": "#/$defs/Tree"}]}
    schema = write("tree.json", {"$defs": {"Tree": {"type": "array", "items": items}}})
    assert "TreeDict: TypeAlias = list[" in generate(schema)["dicts.py"]


def test_what_a_model_is_shown_counts_as_words_whatever_it_is_called(build, write):
    string = {"type": "string"}
    properties = CHART_BLOCK["properties"] | {
        "user_name": string,
        "order_id": string,
        "home_url": string,
        "badge": string | {"x-words": "label"},
        "shelf_id": string | {"x-words": False},
        "owner": {"type": "object", "properties": {"name": string}},
        "link": {"$ref": "#/$defs/UrlSource"},
    }
    shown = {"x-roles": ["user"], "x-render": "{user_name} {shelf_id} {owner} {link.url}"}
    extension = {"$defs": {"ChartBlock": CHART_BLOCK | shown | {"properties": properties}}}
    cb = build(SCHEMA, write("shown.json", extension), finished=False)
    assert {*cb.worded_fields(cb.ChartBlock())} & {*properties} == {"user_name", "owner", "link"}
    assert {*cb.label_fields(cb.ChartBlock())} & {*properties} == {"home_url", "badge"}
    assert cb.worded_fields(cb.ChartBlockOwner()) == ["name"]
    assert cb.worded_fields(cb.UrlSource("")) == plain.worded_fields(plain.UrlSource(""))


def test_a_string_with_a_pattern_is_redacted_or_refused(write, tmp_path, monkeypatch):
    properties = CHART_BLOCK["properties"] | {"email": {"type": "string", "pattern": "^.+@.+$"}}
    block = CHART_BLOCK | {"x-roles": ["user"], "properties": properties}
    extension = write("mail.json", {"$defs": {"ChartBlock": block}})
    assert cli("vendor", tmp_path / "mailing", "--extend", extension).exit_code == 0
    monkeypatch.syspath_prepend(tmp_path)
    cb = importlib.import_module("mailing")
    said = cb.user_message(cb.ChartBlock(email="ada@example.com"))
    assert cb.map_text(said, lambda text: "x@y").content_blocks[0].email == "x@y"
    with pytest.raises(cb.ValidationError, match="/content_blocks/0/email"):
        cb.map_text(said, lambda text: "[email]")


def test_an_open_block_is_redacted_and_a_long_number_in_it_refused(write, tmp_path, monkeypatch):
    numbers = {"phone": {"type": "integer"}, "at": {"type": "integer", "x-words": False}}
    properties = CHART_BLOCK["properties"] | numbers
    block = CHART_BLOCK | {
        "x-roles": ["user"],
        "properties": properties,
        "additionalProperties": True,
    }
    extension = write("open.json", {"$defs": {"ChartBlock": block}})
    assert cli("vendor", tmp_path / "opened", "--extend", extension).exit_code == 0
    monkeypatch.syspath_prepend(tmp_path)
    cb = importlib.import_module("opened")

    def redacted(**fields):
        said = cb.user_message(cb.content_block_from_dict({"type": "chart", **fields}))
        return cb.map_text(said, lambda text: text.replace("5551234567", "x")).content_blocks[0]

    assert redacted(note="Call 5551234567", at=5551234567).extra == {"note": "Call x"}
    with pytest.raises(cb.ValidationError, match=r"/content_blocks/0/phone: once mapped"):
        redacted(phone=5551234567)
