"""The work grows in step with the input. It is counted in calls, so that no clock is involved."""

import cProfile
import pstats

import pytest
from tests.builds import watches_calls
from tests.promises.corpus import MODELS, write
from tests.switching.build import assistant, call, results, talk, user

import contentblocks as cb

pytestmark = watches_calls


def calls_made(work):
    with cProfile.Profile() as profile:
        work()
    return pstats.Stats(profile).total_calls


def assert_is_linear(make, work):
    small, large = make(40), make(320)
    work(small)
    # Eight times the input; a square would take 64 times the calls, and caches blur the figure.
    assert calls_made(lambda: work(large)) < 20 * calls_made(lambda: work(small))


def citations(count, format):
    options = {format: {"type": "url_citation"}}
    cited = [
        cb.Citation(f"https://example.com/{n}", provider_options=options) for n in range(count)
    ]
    return talk(user("Go."), assistant(cb.TextBlock("A", cited)))


def options(count, format):
    keys = {f"key_{n}": n for n in range(count)}
    return talk(user("Go."), options={format: keys, "other": dict(keys)})


def joined_messages(count, format):
    turns = [
        cb.UserMessage([cb.TextBlock("A")], None, {format: {f"k{n}": n}}) for n in range(count)
    ]
    return talk(*turns)


def late_results(count, format):
    ids = [f"call.{n}" for n in range(count)]
    return talk(user("Go."), assistant(*map(call, ids)), user("Wait."), results(*ids[::-1]))


@pytest.mark.parametrize("format", MODELS)
@pytest.mark.parametrize("make", [citations, options, joined_messages, late_results])
def test_writing_and_reading_back(make, format):
    assert_is_linear(
        lambda count: make(count, format),
        lambda conversation: cb.read_request(write(conversation, format)[0], format),
    )


def grounded(texts, segments):
    supports = [{"segment": segment, "groundingChunkIndices": [0]} for segment in segments]
    grounding = {"groundingChunks": [{"web": {"uri": "u"}}], "groundingSupports": supports}
    content = {"parts": [{"text": text} for text in texts]}
    return {"candidates": [{"content": content, "groundingMetadata": grounding}]}


def test_groundings():
    def make(count):
        segments = [{"startIndex": 4 * n, "endIndex": 4 * n + 2} for n in range(count)]
        return grounded(["éé"] * count, segments)

    assert_is_linear(make, lambda body: cb.read_response(body, "gemini"))
    for block in cb.read_response(make(3), "gemini").message.content_blocks:
        assert [(each.start, each.end) for each in block.citations] == [(0, 1)]


def test_a_grounding_whose_offsets_count_from_its_part_is_found_by_its_words():
    body = grounded(["Så: ", "vått i dag"], [{"startIndex": 0, "endIndex": 5, "text": "vått"}])
    first, second = cb.read_response(body, "gemini").message.content_blocks
    assert first.citations is None
    assert [(each.start, each.end) for each in second.citations] == [(0, 4)]
