"""After any edit to the schema, `make generate` says what to add, or everything still works."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from tests.codegen.schemas import STRING
from tests.shared_data import ROOT
from tests.vendoring.commands import run

import contentblocks as cb
from contentblocks.formats.wire.extras import OWN_PREFIX
from contentblocks_codegen.__main__ import main
from contentblocks_codegen.extensions import identity


@pytest.fixture
def generate(tmp_path, monkeypatch, capsys):
    """Edits the definitions in a copy of the checkout, and gives the generator's complaint."""
    monkeypatch.chdir(tmp_path)
    for folder in ("schema", "src"):
        shutil.copytree(ROOT / folder, folder, ignore=shutil.ignore_patterns("examples"))

    def generate(edit):
        schema = cb.load_schema()
        edit(schema["$defs"])
        Path("schema/contentblocks.schema.json").write_text(json.dumps(schema))
        code, complaint = main([]), capsys.readouterr().err
        assert Path("generated").exists() == (code == 0) == (not complaint)
        return complaint

    return generate


def python(*words):
    path = os.pathsep.join(["src", "generated"])
    return run(sys.executable, "-S", *words, cwd=".", env=os.environ | {"PYTHONPATH": path})


def put_first(name, key, node):
    def edit(definitions):
        definitions[name]["properties"] = {key: node} | definitions[name]["properties"]

    return edit


@pytest.mark.parametrize(
    ("name", "pointer", "node", "value"),
    [
        ("ImageBlock", "/messages/0/content_blocks/0/alt", STRING, "x-77"),
        ("ImageBlock", "/messages/0/content_blocks/0/filename", STRING, "x-77"),
        ("Base64Source", "/messages/0/content_blocks/0/source/sha", STRING, "x-77"),
        ("CacheControl", "/messages/0/content_blocks/1/cache_control/scope", STRING, "x-77"),
        ("AssistantMessage", "/messages/1/author", {"type": ["string", "null"]}, None),
        ("ToolMessage", "/messages/3/author", STRING, "x-77"),
        ("ToolResultBlock", "/messages/3/content_blocks/0/took", {"type": "integer"}, 7777),
        ("FunctionTool", "/tools/0/data", {"type": "object"}, {"defer_loading": True}),
        ("Settings", "/settings/min_p", {"type": "number"}, 0.125),
        ("Conversation", "/name", STRING, "x-77"),
    ],
)
def test_a_new_field_is_kept_and_listed_and_shifts_nothing(generate, name, pointer, node, value):
    assert generate(put_first(name, pointer.rpartition("/")[2], node)) == ""
    python(Path(__file__).with_name("probe_edit.py"), pointer, json.dumps(value, separators=",:"))


def test_the_order_of_properties_does_not_matter(generate):
    def reverse(definitions):
        for node in [each for each in definitions.values() if "properties" in each]:
            node["properties"] = dict(reversed(node["properties"].items()))

    assert generate(reverse) == ""
    show = "import contentblocks as cb; print([getattr(getattr(cb, k), '__match_args__', 0) for k in cb.KINDS])"
    assert python("-c", show) == run(sys.executable, "-c", show, cwd=ROOT)


def member(union, name, tag_key, tag, like):
    def edit(definitions):
        node = definitions[name] = json.loads(json.dumps(definitions[like]))
        node["properties"][tag_key] = {"const": tag}
        node.pop("x-part", None)
        node.pop("x-accessor", None)
        for each in union.split():
            definitions[each]["oneOf"].insert(0, {"$ref": f"#/$defs/{name}"})
        if catch_all := {"Tool": "OtherTool", "ContentBlock": "OtherBlock"}.get(union.split()[0]):
            definitions[catch_all]["properties"]["type"]["not"]["enum"].append(tag)

    return edit


def test_a_new_block_and_a_new_tool_are_reported_as_lost(generate):
    def edit(definitions):
        member("ContentBlock UserContent", "NoteBlock", "type", "note", "TextBlock")(definitions)
        member("Tool", "MacroTool", "type", "macro", "FunctionTool")(definitions)

    assert generate(edit) == ""
    source = """
import json, contentblocks as cb
settings = cb.Settings(allowed_tools=["x-77"], tool_choice=cb.NamedTool("find"))
tools = [cb.FunctionTool("find"), cb.MacroTool("x-77")]
talk = cb.Conversation([cb.UserMessage([cb.TextBlock("Hi"), cb.NoteBlock("x-88")])], tools, settings)
for format in cb.FORMATS[:6]:
    assert cb.repair(talk, format, model="m")[0] == talk == cb.apply_breakpoints(talk, format, model="m", limit=0)
    body, changes = cb.write_request(talk, format, model="m", lossy=True)
    assert "x-88" not in json.dumps(body) and "macro" not in json.dumps(body)
    print(*(change.path for change in changes if change.code == "unsupported-type"))
"""
    assert python("-c", source) == "/tools/1 /messages/0/content_blocks/1\n" * 6


def at(pointer, change):
    def edit(node):
        for step in pointer.split("/"):
            node = node[step]
        change(node)

    return edit


def require_new(node):
    node["properties"]["alt"] = STRING
    node["required"].append("alt")


def insert_by_position(node):
    node["properties"]["alt"] = STRING
    node["x-positional"].insert(1, "alt")


def rename(node):
    node["properties"]["quality"] = node["properties"].pop("detail")
    node["x-positional"][2] = "quality"


IMAGE = {"$ref": "#/$defs/ImageBlock"}


@pytest.mark.parametrize(
    ("edit", "advice"),
    [
        (
            member("Message", "CriticMessage", "role", "critic", "UserMessage"),
            'add "member CriticMessage" to schema/contract.json#/Message',
        ),
        (member("Source", "PathSource", "type", "path", "UrlSource"), 'add "member PathSource" to'),
        (
            member("ContentBlock UserContent", "OddBlock", "type", "gemini.odd", "TextBlock"),
            "is that format's own",
        ),
        (
            at("SystemContent/oneOf", lambda node: node.append(IMAGE)),
            'cannot handle "member ImageBlock"',
        ),
        (at("UserContent/oneOf", lambda node: node.remove(IMAGE)), 'relies on "member ImageBlock"'),
        (at("CacheControl/properties/ttl/enum", lambda node: node.append("24h")), "'24h'"),
        (
            at("ResponseFormat/properties/type/enum", lambda node: node.append("grammar")),
            "'grammar'",
        ),
        (at("TextBlock/properties/type", lambda node: node.update(const="words")), 'add "words"'),
        (
            at("UserMessage/properties/role", lambda node: node.update(const="human")),
            "tag role: human",
        ),
        (
            at("Settings/properties/stop", lambda node: node.update(type=["array", "string"])),
            "stop?",
        ),
        (at("ImageBlock", require_new), "Make it optional"),
        (at("ImageBlock", insert_by_position), 'cannot handle "argument 2 alt?: string"'),
        (at("ImageBlock", rename), 'relies on "argument 3 detail?: string"'),
        (at("ImageBlock/required", lambda node: node.append("media_type")), "media_type: string"),
        (at("ImageBlock/properties", lambda node: node.pop("detail")), "Restore it"),
        (at("ToolUseBlock/required", lambda node: node.remove("name")), "cannot be required"),
        (at("ImageBlock", lambda node: node.update(additionalProperties=True)), ": false, since"),
        (at("TextBlock", lambda node: node.pop("x-accessor")), 'relies on "x-accessor field=text"'),
        (at("Message", lambda node: node.pop("x-views")), "view tool_calls"),
        (at("UserMessage/properties/id", lambda node: node.pop("x-private")), "x-private"),
        (put_first("OtherBlock", "status", STRING), '"app:status"'),
        (put_first("UserMessage", "tool_calls", STRING), "Choose another"),
        (lambda definitions: definitions.pop("Response"), "$defs/Response: the hand-written code"),
    ],
)
def test_an_edit_that_the_code_cannot_follow_is_refused(generate, edit, advice):
    assert advice in generate(edit)


def test_the_schema_is_sealed_as_ours():
    schema = json.loads((ROOT / "schema/contentblocks.schema.json").read_bytes())
    assert schema["x-seal"] == identity.digest(schema), "in our own repository, update x-seal"
    assert cb.SCHEMA_ID == "urn:contentblocks:schema:v1"


def test_the_schema_and_the_code_agree_on_prefixes():
    schema = cb.load_schema()
    assert schema["x-reserved-prefixes"] == [f"{name}." for name in cb.FORMATS]
    assert {schema["$defs"][name]["x-own-prefix"] for name in ("OtherBlock", "OtherTool")} == {
        OWN_PREFIX
    }
