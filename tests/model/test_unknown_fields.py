"""`unknown="keep"`, and the keyword-only fields that it shares a slot with."""

import copy
import dataclasses
import json
import pickle
from typing import Annotated

import jsonschema_rs
import pydantic
import pytest
from tests.cli.harness import cli
from tests.schema_tools.examples import examples

import contentblocks as cb

TEXT = {"type": "text", "text": "Hi", "cache_control": {"type": "ephemeral", "scope": None}}
NEWER = {"messages": [{"role": "user", "content_blocks": [TEXT], "rating": [1]}], "tenant": "t"}


def test_the_default_is_strict_again_after_a_lenient_call():
    kept = cb.Conversation.from_dict(NEWER, unknown="keep")
    assert kept.messages[0].unknown_fields == {"rating": [1]}
    assert kept.to_dict() == json.loads(kept.to_json()) == NEWER
    with pytest.raises(cb.ValidationError, match="/messages/0/content_blocks: expected an array"):
        cb.Conversation.from_dict(
            {"a": 1, "messages": [{"role": "user", "content_blocks": 1}]}, unknown="keep"
        )
    assert len(cb.list_errors(NEWER)) == 3 and cb.list_errors(NEWER, unknown="keep") == []


def test_what_is_kept_is_a_checked_copy():
    kept = cb.message_from_dict(NEWER["messages"][0], unknown="keep")
    assert kept.unknown_fields["rating"] is not NEWER["messages"][0]["rating"]
    with pytest.raises(cb.ValidationError, match="/odd: expected a JSON value"):
        cb.validate(NEWER | {"odd": b""}, unknown="keep")
    for fields, cause in [({"role": "system"}, "has its own field"), ([], "expected a dict")]:
        kept.unknown_fields = fields
        for write in (kept.to_dict, kept.to_json):
            with pytest.raises(cb.ValidationError, match=cause):
                write()


def test_unknown_takes_only_refuse_or_keep():
    with pytest.raises(ValueError, match='"refuse" or "keep"'):
        cb.Conversation.from_dict(NEWER, unknown="ignore")


def test_the_open_schema_takes_what_keep_takes():
    schema = json.loads(cli("schema", "--open").stdout)
    assert schema == cb.load_schema(open=True) and schema["$id"] != cb.SCHEMA_ID
    assert jsonschema_rs.is_valid(schema, NEWER)
    for name, kind, data in examples():
        theirs = jsonschema_rs.is_valid(schema | {"$ref": f"#/$defs/{kind}"}, data)
        assert cb.is_valid(data, kind, unknown="keep") == theirs, name


def test_pydantic_can_keep_unknown_fields():
    adapter = pydantic.TypeAdapter(Annotated[cb.Conversation, cb.KeepUnknown])
    assert json.loads(adapter.dump_json(adapter.validate_python(NEWER))) == NEWER
    with pytest.raises(pydantic.ValidationError):
        pydantic.TypeAdapter(cb.Conversation).validate_python(NEWER)


def test_the_commands_can_keep_unknown_fields():
    assert cli("convert", input=json.dumps(NEWER)).exit_code == 1
    assert json.loads(cli("convert", "--unknown", "keep", input=json.dumps(NEWER)).stdout) == NEWER
    for words in (["show"], ["check", "--to", "gemini"], ["cache", "plan", "--to", "gemini"]):
        assert cli(*words, "--unknown", "keep", input=json.dumps(NEWER)).exit_code == 0


def test_keyword_fields_behave_as_any_dataclass_field():
    message = cb.UserMessage([], id="m1")
    twin = copy.copy(message)
    twin.id, twin.metadata = None, {}
    assert (message.id, message.metadata, twin.id) == ("m1", None, None)
    assert dataclasses.replace(twin, metadata=None) == cb.UserMessage([]) != message
    assert dataclasses.asdict(message)["id"] == "m1"
    assert repr(message).endswith("provider_options=None, id='m1')")
    assert not hasattr(message, "__dict__") and cb.UserMessage.__hash__ is None


@pytest.mark.parametrize("slots", [False, True])
def test_a_subclass_has_the_keyword_fields(slots):
    @dataclasses.dataclass(slots=slots)
    class Rated(cb.UserMessage):
        rating: int = 0

    data = {"role": "user", "content_blocks": [], "id": "m1"}
    for message in (Rated([], None, None, 5, id="m1"), Rated.from_dict(data)):
        assert message.to_dict() == json.loads(message.to_json()) == data
        assert cb.checked_copy(message, "Message").id == copy.deepcopy(message).id == "m1"


def test_a_pickle_of_the_first_release_loads():
    pickled = (
        b"\x80\x02ccontentblocks_model.classes\nUserMessage\n)\x81N}(X\x0e\x00\x00\x00content_blocks]"
        b"X\x04\x00\x00\x00nameNX\x10\x00\x00\x00provider_optionsNu\x86b."
    )
    assert pickle.loads(pickled).to_json() == cb.UserMessage([]).to_json()


def test_marking_again_keeps_the_unknown_fields_of_a_mark():
    mark = {"type": "ephemeral", "scope": "global"}
    block = {"type": "text", "text": "a", "cache_control": mark}
    message = cb.message_from_dict({"role": "user", "content_blocks": [block]}, unknown="keep")
    marked = cb.mark_message(message, ttl="1h").content_blocks[0]
    assert marked.cache_control.to_dict() == mark | {"ttl": "1h"}


def test_migrate_keeps_unknown_fields_on_request():
    loose = {"messages": [{"role": "user", "content": "a", "rating": 5}], "tenant": "t"}
    with pytest.raises(cb.ValidationError, match="tenant"):
        cb.migrate(loose)
    migrated = cb.migrate(loose, unknown="keep")
    assert migrated.messages == [cb.UserMessage([cb.TextBlock("a")], unknown_fields={"rating": 5})]
    assert cb.migrate(dataclasses.asdict(migrated), unknown="keep") == migrated
