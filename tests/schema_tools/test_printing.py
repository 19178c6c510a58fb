"""`contentblocks schema [KIND]`"""

import json
import re
import sys

import pytest
from fastapi.openapi.models import OpenAPI
from jsonschema import Draft202012Validator
from tests.schema_tools.examples import examples
from tests.vendoring.commands import AWKWARD, CHART, contentblocks, run

import contentblocks as cb


def printed(*words):
    return json.loads(contentblocks("schema", *words).stdout)


def component(document, name):
    return Draft202012Validator(document | {"$ref": f"#/components/schemas/{name}"})


def test_the_whole_schema():
    assert printed() == cb.load_schema()


@pytest.mark.parametrize("kind", cb.KINDS)
def test_both_forms_give_our_verdicts(kind):
    validators = Draft202012Validator(printed(kind)), component(printed(kind, "--openapi"), kind)
    for name, _, data in examples():
        assert {each.is_valid(data) for each in validators} == {cb.is_valid(data, kind)}, name


def test_a_rooted_schema_holds_only_what_it_needs():
    schema = printed("TextBlock")
    Draft202012Validator.check_schema(schema)
    assert list(schema["$defs"]) == ["TextBlock", "Citation", "CacheControl", "ProviderOptions"]
    assert "$id" not in schema and '"x-' not in json.dumps(schema)


def test_openapi_has_every_definition():
    document = printed("--openapi")
    schemas = OpenAPI.model_validate(document).components.schemas
    assert tuple(schemas) == cb.KINDS
    assert schemas["Message"].discriminator.mapping["tool"] == "#/components/schemas/ToolMessage"
    assert schemas["ContentBlock"].discriminator is None


def test_extensions_are_merged_in():
    message = {"role": "system", "content_blocks": [{"type": "chart", "points": []}]}
    validator = Draft202012Validator(printed("Message", "--extend", CHART))
    assert validator.is_valid(message | {"role": "user"}) and not validator.is_valid(message)


def test_awkward_names_become_legal_components():
    document = printed("--openapi", "--extend", AWKWARD)
    names = document["components"]["schemas"]
    assert all(re.fullmatch(r"[A-Za-z0-9._-]+", name) for name in names)
    assert set(re.findall(r'"#/components/schemas/(.*?)"', json.dumps(document))) <= set(names)
    assert not Draft202012Validator(printed("odd block", "--extend", AWKWARD)).is_valid({})


def test_keys_and_defaults_are_not_taken_for_keywords(tmp_path):
    extension = json.loads(CHART.read_bytes())
    added = {"x-axis": {"default": {"$ref": "#/nowhere"}}, "$ref": {"$ref": "#"}}
    extension["$defs"]["ChartBlock"]["properties"] |= added
    (file := tmp_path / "chart.json").write_text(json.dumps(extension))
    properties = printed("ChartBlock", "--extend", file)["$defs"]["ChartBlock"]["properties"]
    assert properties["x-axis"] == added["x-axis"]
    assert properties["$ref"] == {"$ref": "#/$defs/Conversation"}


def test_an_unknown_kind_is_told_the_known_ones():
    assert "Conversation, Message," in contentblocks("schema", "message", code=2).output


def test_only_what_needs_the_generator_asks_for_it(tmp_path):
    source = "import sys; sys.modules['jinja2'] = None; from contentblocks.cli import main; main()"
    without = [sys.executable, "-c", source]
    assert json.loads(run(*without, "schema", "Usage", cwd=tmp_path)) == printed("Usage")
    assert '"contentblocks[codegen]"' in run(*without, "vendor", "blocks", cwd=tmp_path, code=2)
