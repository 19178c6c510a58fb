"""What holds for every history and every endpoint."""

import copy
import json
import re
from dataclasses import replace

import pytest
from tests.switching import wire
from tests.switching.build import codes, resolve
from tests.switching.histories import ENDPOINTS, history
from tests.switching.judge import assert_legal

import contentblocks as cb

SEEDS = range(25)
HISTORY_FAULTS = {
    "unanswered-call",
    "orphan-result",
    "misplaced-result",
    "empty-text",
    "blank-text",
}

pytestmark = pytest.mark.parametrize(("format", "model"), ENDPOINTS)


@pytest.fixture
def written(format, model):
    return lambda conversation: cb.write_request(conversation, format, model=model, lossy=True)


def each_history(sound=False):
    """Runs a test on every history, and names the seed of one that fails."""

    def decorate(check):
        def test(format, model, written):
            for seed in SEEDS:
                try:
                    check(history(f"{format} {model} {seed}", sound), format, model, written)
                except Exception as error:
                    error.add_note(f"history('{format} {model} {seed}', sound={sound})")
                    raise

        return test

    return decorate


def leaves(conversation):
    """Each block and its path, with the blocks inside results."""
    for index, message in enumerate(conversation.messages):
        for position, block in enumerate(message.content_blocks):
            path = f"/messages/{index}/content_blocks/{position}"
            yield path, block
            if isinstance(block, cb.ToolResultBlock) and isinstance(block.content, list):
                yield from ((f"{path}/content/{i}", part) for i, part in enumerate(block.content))


def is_sent(block, sent):
    if isinstance(block, cb.ImageBlock | cb.FileBlock):
        source = block.source.to_dict()
        value = next(source[key] for key in ("data", "url", "file_id", "text") if key in source)
        return any(spelling in sent for spelling in spellings(value))
    if isinstance(block, cb.ToolResultBlock) and isinstance(block.content, list):
        return True
    return all(token in sent for token in re.findall(r"said\d+x", block.to_json()))


def spellings(value):
    """A text document may go as text or as base64."""
    yield value
    yield cb.Base64Source.from_bytes(value.encode()).data
    if re.fullmatch(r"bWVkaW\w+=*", value):
        yield cb.Base64Source(value).to_bytes().decode()


@each_history()
def test_the_body_is_legal(conversation, format, model, written):
    assert_legal(format, written(conversation)[0])


@each_history()
def test_what_is_missing_from_the_body_is_listed_as_lost(conversation, format, model, written):
    body, changes = written(conversation)
    sent, lost = json.dumps(body), [
        change.path + "/" for change in changes if change.kind == "lost"
    ]
    for path, block in leaves(conversation):
        assert is_sent(block, sent) or (path + "/").startswith(tuple(lost)), path


@each_history()
def test_exactly_the_losses_are_refused_by_default(conversation, format, model, written):
    body, changes = written(conversation)
    try:
        assert cb.write_request(conversation, format, model=model) == (body, changes)
        refused = []
    except cb.LossError as error:
        refused = error.changes
    assert refused == [change for change in changes if change.kind == "lost"]


@each_history()
def test_reasoning_goes_only_to_its_issuer_and_never_as_prose(conversation, format, model, written):
    body, changes = written(conversation)
    sent, listed = json.dumps(body), {change.path for change in changes}
    assert "thought" not in " ".join(wire.keys(format, body, "text"))
    issuers = {"bedrock": "anthropic", "openai-responses": "openai"}
    issuer = "gemini" if "gemini" in model else issuers.get(format, format)
    for path, block in leaves(conversation):
        if isinstance(block, cb.ReasoningBlock):
            assert block.issuer == issuer or not block.signature or block.signature not in sent
            assert (block.signature or block.text) in sent or path in listed, path


@each_history()
def test_a_mark_that_is_not_written_is_listed(conversation, format, model, written):
    body, changes = written(conversation)
    lost = tuple(change.path + "/" for change in changes if change.kind == "lost")
    kept = [block for path, block in leaves(conversation) if not (path + "/").startswith(lost)]
    given = sum(node.cache_control is not None for node in (*kept, *(conversation.tools or ())))
    listed = sum("mark" in change.code for change in changes)
    assert len(wire.marks(body)) >= given - listed


@each_history()
def test_findings_point_into_the_input_and_quote_no_content(conversation, format, model, written):
    document = conversation.to_dict()
    for finding in (
        *written(conversation)[1],
        *cb.check(conversation, format, model=model),
        *cb.repair(conversation, format, model=model)[1],
    ):
        if finding.code != "tool-history":  # names the list that is missing
            assert resolve(document, finding.path) is not document, finding
        assert not re.search(r"(said|thought|media)\d+x|[{}]", str(finding))


@each_history()
def test_the_input_is_neither_changed_nor_shared(conversation, format, model, written):
    before = copy.deepcopy(conversation)
    cb.check(conversation, format, model=model)
    cb.repair(conversation, format, model=model)[0].messages[-1].content_blocks.clear()
    waiting = [written(conversation)[0]]
    for value in waiting:
        if isinstance(value, dict | list):
            waiting += value.values() if isinstance(value, dict) else value
            value.clear()
    assert conversation == before


@each_history()
def test_the_bytes_are_the_same_after_save_and_load(conversation, format, model, written):
    body, changes = written(conversation)
    again, same_changes = written(cb.Conversation.from_json(conversation.to_json()))
    assert (json.dumps(again), same_changes) == (json.dumps(body), changes)


@each_history()
def test_a_written_body_reads_back_to_itself(conversation, format, model, written):
    body, _ = written(conversation)
    assert written(cb.read_request(body, format, model=model)) == (body, [])


def prompt(format, body):
    """The prompt's parts as bytes. Marks may move, and a marked text cannot be a bare string."""
    lone_text = r'\[\{"type": "(?:input_)?text", "text": ("(?:[^"\\]|\\.)*")\}\]'
    return [
        (part.role, re.sub(lone_text, r"\1", json.dumps(wire.unmarked(part.wire))))
        for part in wire.parts(format, body)
        if part.kind != "mark"
    ]


def paths(changes, code):
    return {change.path for change in changes if change.code == code}


@each_history()
def test_adding_turns_leaves_the_earlier_bytes_alone(conversation, format, model, written):
    messages = conversation.messages
    body, changes = written(conversation)
    whole, never_answered = prompt(format, body), paths(changes, "unanswered-call")
    first = next(i for i, message in enumerate(messages) if message.role == "user")
    for end in range(first + 1, len(messages)):
        if messages[end - 1].role in ("user", "tool"):
            body, changes = written(replace(conversation, messages=messages[:end]))
            # A result that comes late rightly takes the place of the error that stood in for it.
            if paths(changes, "unanswered-call") <= never_answered:
                start = prompt(format, body)
                assert whole[: len(start)] == start, end


@each_history()
def test_repair_leaves_nothing_to_repair(conversation, format, model, written):
    mended, changes = cb.repair(conversation, format, model=model)
    assert bool(changes) == (mended != conversation)
    assert cb.repair(mended, format, model=model) == (mended, [])
    assert codes(cb.check(mended, format, model=model), "error") == []
    assert_legal(format, written(mended)[0])


@each_history()
def test_repair_keeps_all_but_blanks_and_orphans(conversation, format, model, written):
    mended, changes = cb.repair(conversation, format, model=model)
    kept = mended.to_json()
    orphans = tuple(path + "/" for path in paths(changes, "orphan-result"))
    for path, block in leaves(conversation):
        if not (path + "/").startswith(orphans):
            assert is_sent(block, kept), path
            assert not isinstance(block, cb.ReasoningBlock) or block.text in kept


@each_history(sound=True)
def test_a_sound_history_needs_no_repair(conversation, format, model, written):
    assert cb.repair(conversation, format, model=model) == (conversation, [])
    problems = cb.check(conversation, format, model=model)
    assert codes(problems, "error") == [] and not HISTORY_FAULTS & set(codes(problems))
