"""`$ref`: into the schema, to files beside it, and where it would never end."""

from pathlib import Path

import jsonschema_rs
import pytest
from tests.codegen.schemas import DRAFT_7, record
from tests.model.verdicts import verdict

from contentblocks_codegen import GeneratorError, read_source

MONEY = record(["cents"], cents={"$ref": "#/definitions/Count"})
COMMON = {"$schema": DRAFT_7, "definitions": {"Money": MONEY, "Count": {"type": "integer"}}}


def test_files_beside_the_schema_are_merged_in(build, write):
    Path("parts").mkdir()
    write("parts/common.json", COMMON)
    write(
        "parts/line.json",
        record(price={"$ref": "common.json#/definitions/Money"}, order={"$ref": "../order.json"}),
    )
    order = record(line={"$ref": "parts/line.json"}, count={"$ref": "#/$defs/Count"})
    package = build(write("order.json", order | {"$defs": {"Count": {"type": "string"}}}))
    data = {"line": {"price": {"cents": 1}, "order": {}}, "count": "one"}
    assert package.Root.from_dict(data).line.price == package.Money(1)
    assert jsonschema_rs.is_valid(package.load_schema(), data)
    assert not verdict(package, "Root", {"line": {"price": {"cents": "one"}}})


@pytest.mark.parametrize("address", ["common.json", "https://example.com/v1/common.json"])
def test_a_file_is_found_by_its_id(write, address):
    write("common.json", COMMON)
    schema = {"$id": "https://example.com/v1/order.json", "$ref": f"{address}#/definitions/Money"}
    assert read_source(write("order.json", schema)).model.root.name == "Money"


def test_any_pointer_is_followed(build, write):
    schema = record(
        a={"$ref": "#/components/schemas/Pet"}, b=record(n={}), c={"$ref": "#/properties/b"}
    )
    schema["components"] = {"schemas": {"Pet": record(name={"$ref": "#/x~1y/0"})}}
    package = build(write("schema.json", schema | {"x/y": [{"type": "string"}]}))
    root = package.Root.from_dict({"a": {"name": "Rex"}, "b": {}, "c": {}})
    assert root.a == package.Pet("Rex") and root.b == root.c


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("../secret.json", "outside the schema's folder"),
        ("link.json", "outside the schema's folder"),
        ("%2e%2e/secret.json", "outside the schema's folder"),
        ("https://example.com/beside.json", "nothing is loaded over a network"),
        ("a%00b", "no file beside"),
    ],
)
def test_nothing_else_is_read(write, address, words):
    Path("schemas").mkdir()
    Path("schemas/link.json").symlink_to(Path(write("secret.json", {})).resolve())
    write("schemas/beside.json", {})
    with pytest.raises(GeneratorError, match=words) as caught:
        read_source(write("schemas/schema.json", {"$ref": address}))
    assert caught.value.place == "schemas/schema.json#/$ref"


def chain(length, link):
    definitions = {f"D{n}": link({"$ref": f"#/$defs/D{n + 1}"}) for n in range(length)}
    return {"$defs": definitions | {f"D{length}": {"type": "string"}}}


@pytest.mark.parametrize(
    ("schema", "words"),
    [
        (chain(40, lambda next: {"allOf": [next, next]}), "multiply"),
        (chain(40, lambda next: {"anyOf": [next, {"not": next}]}), "multiply"),
        (chain(3000, lambda next: next), "nest too deeply"),
    ],
    ids=["allOf", "anyOf", "long"],
)
def test_references_that_multiply_are_refused(write, schema, words):
    with pytest.raises(GeneratorError, match=words) as caught:
        read_source(write("schema.json", schema))
    assert caught.value.place.startswith("schema.json#/$defs/D") and len(caught.value.refusals) == 1


def test_merges_that_multiply_are_refused(write):
    def ref(number):
        return {"$ref": f"#/$defs/D{number}"}

    # Each path of `a` and `b` leads to another set of these, as in the subset construction.
    definitions = {
        f"D{n}": {"properties": {"a": ref(n + 1), "b": ref(n + 1)}} for n in range(1, 24)
    }
    definitions["D0"] = {"properties": {"a": {"allOf": [ref(0), ref(1)]}, "b": ref(0)}}
    with pytest.raises(GeneratorError, match=r"multipl|too deeply"):
        read_source(write("schema.json", {"$defs": definitions | {"D24": {"type": "object"}}}))


def test_references_that_only_fan_out_are_taken(build, write):
    package = build(write("schema.json", chain(40, lambda next: record(a=next, b=next))))
    assert verdict(package, "D0", {"a": {"b": {}}})
