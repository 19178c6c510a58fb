"""What holds for all three stored formats."""

import copy
import random

import pytest
from hypothesis import given
from tests.formats.support import containers
from tests.library_formats.samples import BODIES, STORES, every_block, round_trip, spelled
from tests.shared_data import PROVIDERS, exchanges
from tests.strategies import samples, seeded

import contentblocks as cb

ODD_VALUES = [None, "", "x", 0, True, [], {}, ["x"], {"type": "x"}, [{}]]


def mutated(body, rng):
    """`body` with one value replaced, removed or added."""
    body = copy.deepcopy(body)
    nodes = [node for node in containers(body) if node]
    node = rng.choice(nodes)
    key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
    value = copy.deepcopy(rng.choice(ODD_VALUES if rng.random() < 0.8 else nodes))
    action = rng.choice(["replace", "remove", "add"])
    if action == "remove":
        del node[key]
    elif action == "add" and isinstance(node, dict):
        node[rng.choice([k for other in nodes if isinstance(other, dict) for k in other])] = value
    else:
        node[key] = value
    return body


def payloads(blocks, path):
    """The path of each block, with what the model would read in it."""
    for index, block in enumerate(blocks):
        place = f"{path}/{index}"
        if isinstance(block, cb.ToolResultBlock) and isinstance(block.content, list):
            yield from payloads(block.content, place + "/content")
        for holder in (block, getattr(block, "source", None)):
            for name in ("text", "signature", "id", "name", "content", "data", "url", "file_id"):
                if isinstance(value := getattr(holder, name, None), str):
                    yield place, value


def assert_no_silent_loss(conversation, store):
    body, changes = cb.write_request(conversation, store, lossy=True)
    kept = spelled(round_trip(body, store).to_dict())
    listed = {"/".join(c.path.split("/")[:depth]) for c in changes for depth in (5, 7)}
    for index, message in enumerate(conversation.messages):
        for path, value in payloads(message.content_blocks, f"/messages/{index}/content_blocks"):
            assert path in listed or spelled(value)[1:-1] in kept, path


@pytest.mark.parametrize(("store", "body"), BODIES)
def test_damaged_data_is_refused_or_comes_back(store, body):
    round_trip(body, store)
    rng = random.Random(4)
    for _ in range(250):
        damaged = mutated(body, rng)
        try:
            cb.read_request(damaged, store)
        except cb.FormatError as error:
            assert error.path
        else:
            round_trip(damaged, store)


@pytest.mark.parametrize(("store", "body"), BODIES)
@pytest.mark.parametrize("provider", PROVIDERS)
def test_stored_data_goes_to_each_provider(store, body, provider):
    sent, _ = cb.write_request(cb.read_request(body, store), provider, model="m", lossy=True)
    problems = cb.check(cb.read_request(sent, provider, model="m"), provider)
    assert [problem for problem in problems if problem.severity == "error"] == []


@pytest.mark.parametrize(("store", "body"), BODIES)
def test_an_edit_leaves_no_trace_of_the_old_value(store, body):
    conversation = cb.read_request(body, store)
    for block in (b for message in conversation.messages for b in message.content_blocks):
        if isinstance(block, cb.ToolUseBlock):
            block.arguments = {}
        elif isinstance(block, cb.ImageBlock):
            block.source = cb.Base64Source("AAAA")
        elif isinstance(block, cb.ToolResultBlock):
            block.content, block.result = "gone", None
        elif isinstance(block, cb.TextBlock | cb.ReasoningBlock):
            block.text = "gone"
    written = spelled(cb.write_request(conversation, store)[0])
    assert [old for old in ("Hi", "Hm.", "42", '"x', "iVBOR") if old in written] == []


@pytest.mark.parametrize("store", STORES)
def test_every_block_is_kept_or_listed(store):
    conversation = every_block()
    assert_no_silent_loss(conversation, store)
    assert conversation == every_block()


@seeded(40)
@given(samples("Conversation"))
def test_what_is_written_can_be_read(data):
    for store in STORES:
        assert_no_silent_loss(cb.Conversation.from_dict(data), store)


@pytest.mark.parametrize("provider", PROVIDERS)
def test_recorded_traffic_is_kept_or_listed(provider):
    for row in exchanges(provider)[::12]:
        conversation = cb.read_request(row["request"], provider, model=row.get("model"))
        for store in STORES:
            assert_no_silent_loss(conversation, store)
