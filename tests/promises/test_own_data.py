"""The application's ids and metadata, and a newer writer's fields: kept, and never sent."""

import copy
import dataclasses
import json
import pickle

import pytest
from tests.cli.harness import cli
from tests.promises.corpus import MODELS, naming, varied_bodies, write
from tests.shared_data import PROVIDERS
from tests.switching.histories import history

import contentblocks as cb
from contentblocks.formats.registry import load_format


def stamped(conversation):
    """A copy with something of the application's wherever there is a place for it."""
    conversation = copy.deepcopy(conversation)
    for path, node in cb.objects_in(conversation):
        names = {field.name for field in dataclasses.fields(node) if field.kw_only}
        if "metadata" in names:
            node.metadata = {"own": f"{path}!"}
        if "id" in names:
            node.id = f"own{path}"
    conversation.schema = "own"
    return conversation


def with_new_fields(conversation):
    conversation, paths = copy.deepcopy(conversation), []
    for path, node in cb.objects_in(conversation):
        if hasattr(node, "unknown_fields"):
            node.unknown_fields = {"added/later": {"a": [f"{path}!"]}}
            paths.append(f"{path}/added~1later")
    return conversation, paths


def conversations():
    for format in cb.FORMATS:
        yield from (conversation for _, conversation in varied_bodies(format, 3))


@pytest.mark.parametrize("format", cb.FORMATS)
def test_own_fields_change_no_body_and_only_unknown_fields_are_listed(format):
    for plain in conversations():
        with naming(plain):
            body, changes = write(plain, format)
            if not load_format(format).target.keeps_own_data:
                assert write(stamped(plain), format) == (body, changes)
            newer, paths = with_new_fields(plain)
            newer_body, listed = write(newer, format)
            assert newer_body == body and listed[len(paths) :] == changes
            assert [change.path for change in listed[: len(paths)]] == paths


def test_own_fields_are_stored():
    for plain in conversations():
        for value, unknown in [(stamped(plain), "refuse"), (with_new_fields(plain)[0], "keep")]:
            for text in (
                value.to_json(),
                value.to_json(portable=True),
                json.dumps(value.to_dict()),
            ):
                assert cb.Conversation.from_json(text, unknown=unknown) == value != plain
            assert pickle.loads(pickle.dumps(value)) == value
            assert cb.checked_copy(value, "Conversation") == dataclasses.replace(value) == value


@pytest.mark.parametrize("format", PROVIDERS)
def test_repair_keeps_own_fields_or_reports_a_loss(format):
    for plain in map(history, range(60)):
        given = stamped(plain)
        mended, changes = cb.repair(given, format, model=MODELS[format])
        lost = [change.path for change in changes if change.kind == "lost"]
        with naming(plain):
            kept = mended.to_json()
            for path, node in cb.objects_in(given):
                is_reported = any(
                    f"{path}/".startswith(f"{p}/") or p.startswith(f"{path}/") for p in lost
                )
                assert not hasattr(node, "metadata") or f'"{path}!"' in kept or is_reported, path
            ids = [message.id for message in mended.messages if message.id]
            assert len(ids) == len(set(ids))


def test_a_result_that_is_moved_takes_its_messages_data_along():
    call = cb.AssistantMessage([cb.ToolUseBlock("c1", "f", {})])
    late = cb.ToolMessage([cb.ToolResultBlock("c1", "42")], id="m3", metadata={"a": 1})
    user = cb.UserMessage([cb.TextBlock("Hi")])
    mended, _ = cb.repair(cb.Conversation([user, call, user, late]), "gemini")
    assert mended.messages == [user, call, late, user]


def test_own_fields_do_not_disturb_the_cache():
    plain = cb.Conversation([cb.UserMessage([cb.TextBlock("word " * 3000)])])
    options = {"format": "anthropic", "model": MODELS["anthropic"]}
    before, after = (cb.apply_breakpoints(each, **options) for each in (plain, stamped(plain)))
    assert after == stamped(before)
    assert cb.explain_cache(before, after, **options) == cb.explain_cache(before, before, **options)


def test_an_unknown_blocks_own_metadata_is_its_providers():
    stored = {"type": "anthropic.widget", "metadata": "theirs"}
    block = cb.content_block_from_dict(stored)
    block.metadata = {"tenant": "ours"}
    assert cb.content_block_from_json(block.to_json()) == block
    body, changes = write(cb.Conversation([cb.UserMessage([block])]), "anthropic")
    assert body["messages"][0]["content"] == [{"type": "widget", "metadata": "theirs"}]
    assert [change.code for change in changes] == ["token-limit"]


def test_a_body_cannot_plant_the_applications_data():
    block = {"type": "widget", "app:metadata": {"admin": True}, "$exact": '1:{"type":null}'}
    message = {"role": "user", "content": [block], "id": "m1", "metadata": {"admin": True}}
    body = {"model": MODELS["anthropic"], "max_tokens": 9, "messages": [message], "metadata": {}}
    read = cb.Conversation.from_json(cb.read_request(body, "anthropic").to_json())
    assert {repr(getattr(node, "metadata", None)) for _, node in cb.objects_in(read)} == {"None"}
    assert cb.write_request(read, "anthropic") == (body, [])


def test_a_command_does_not_replace_the_only_copy_of_own_fields(tmp_path):
    file = tmp_path / "history.json"
    file.write_text(text := cb.UserMessage([cb.TextBlock("Hi")], id="m1").to_json())
    words = ["convert", file, "--to", "openai-chat"]
    assert cli(*words).exit_code == 0
    refused = cli(*words, "--in-place")
    assert "application's own data" in refused.output and file.read_text() == text
    assert cli(*words, "--in-place", "--lossy").exit_code == 0
