"""What users stored as version 1 always loads, whole. Never edit the files in `v1/`."""

import dataclasses
import json
from pathlib import Path

import pytest
from tests.formats.support import containers

import contentblocks as cb
from contentblocks.formats.hints import COMMON_HINTS
from contentblocks.formats.registry import load_format

FOLDER = Path(__file__).parent / "v1"
KINDS = (cb.Conversation, cb.Response)


def lines(name):
    return [json.loads(line) for line in (FOLDER / name).read_text().splitlines()]


WRITTEN = [*lines("hints.jsonl"), *lines("digests_and_layouts.jsonl"), *lines("frameworks.jsonl")]


def document(kind):
    return (FOLDER / f"{kind.__name__}.json").read_text()


def set_fields(value):
    if isinstance(value, list):
        for item in value:
            yield from set_fields(item)
    elif dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            if getattr(value, field.name) is not None:
                yield type(value).__name__, field.name
                yield from set_fields(getattr(value, field.name))


@pytest.mark.parametrize("kind", KINDS)
def test_a_document_loads_and_is_written_back_whole(kind):
    data = json.loads(document(kind))
    loaded = kind.from_json(document(kind))
    assert cb.is_valid(data, kind.__name__)
    assert loaded.to_dict() == json.loads(loaded.to_json()) == data


@pytest.mark.parametrize("data", lines("settings.jsonl"))
def test_each_word_of_the_settings_loads(data):
    assert cb.Settings.from_dict(data).to_dict() == data


@pytest.mark.parametrize("row", lines("portable.jsonl"))
def test_the_portable_form_and_the_applications_fields_load(row):
    assert cb.Conversation.from_dict(row["portable"]).to_json() == row["default"]
    assert cb.Conversation.from_json(row["default"]).to_json() == row["default"]


@pytest.mark.parametrize("row", lines("requests.jsonl"), ids=lambda row: row["name"])
def test_stored_hints_still_give_the_original_request(row):
    conversation = cb.Conversation.from_dict(row["stored"])
    assert cb.write_request(conversation, row["format"]) == (row["request"], [])


@pytest.mark.parametrize("row", WRITTEN, ids=lambda row: row["name"])
def test_stored_documents_are_written_as_they_were_when_they_were_stored(row):
    write = cb.write_response if row["kind"] == "Response" else cb.write_request
    loaded = getattr(cb, row["kind"]).from_dict(row["stored"])
    assert loaded.to_dict() == row["stored"]
    assert write(loaded, row["format"]) == (row["written"], [])


def stored_objects():
    yield from (kind.from_json(document(kind)) for kind in KINDS)
    yield from map(cb.Settings.from_dict, lines("settings.jsonl"))
    yield from (cb.Conversation.from_dict(row["portable"]) for row in lines("portable.jsonl"))
    yield from (cb.Conversation.from_dict(row["stored"]) for row in lines("requests.jsonl"))
    yield from (getattr(cb, row["kind"]).from_dict(row["stored"]) for row in WRITTEN)


def test_the_two_full_documents_keep_all_their_types_and_fields():
    used = {pair for kind in KINDS for pair in set_fields(kind.from_json(document(kind)))}
    assert (len({name for name, _ in used}), len(used)) == (26, 121)


def test_each_field_of_the_schema_is_in_a_stored_document():
    classes = filter(dataclasses.is_dataclass, (getattr(cb, name) for name in cb.KINDS))
    declared = {
        (each.__name__, field.name)
        for each in classes
        for field in dataclasses.fields(each)
        if field.name != "unknown_fields"  # It holds what the schema lacks.
    }
    assert declared - set(set_fields(list(stored_objects()))) == set()


def stored_option_keys(*formats):
    stored = [row["stored"] for row in (*lines("requests.jsonl"), *WRITTEN)]
    options = [
        each.get("provider_options", {}) for each in containers(stored) if type(each) is dict
    ]
    return {key for each in options for format in formats for key in each.get(format, ())}


def test_each_hint_that_all_formats_share_is_in_a_stored_document():
    assert {hint.name for hint in COMMON_HINTS} - stored_option_keys(*cb.FORMATS) == set()


@pytest.mark.parametrize("format", cb.FORMATS)
def test_each_declared_hint_is_in_a_stored_document(format):
    assert {hint.name for hint in load_format(format).hints} - stored_option_keys(format) == set()
