"""`detect_format` names only formats that read a body's content."""

import pytest
from tests.formats.reply_bodies import REPLIES
from tests.promises.corpus import BODIES, write
from tests.shared_data import PROVIDERS, exchanges

import contentblocks as cb

NO_FORMAT = [
    [{"conversations": [{"from": "human", "value": "A heron?"}]}],
    {"messages": [{"role": "user", "words": "A heron?"}]},
    {"instruction": "Name it.", "input": "A grey bird", "output": "A heron"},
    {"prompt": "A heron?"},
    "text",
    None,
]


@pytest.mark.parametrize("format", BODIES)
def test_an_ordinary_request_is_known(format):
    body, _ = write(cb.read_request(BODIES["anthropic"][0], "anthropic"), format)
    assert cb.detect_format(body)[0] == format


@pytest.mark.parametrize("format", REPLIES)
def test_a_reply_is_known(format):
    assert cb.detect_format(REPLIES[format]["full"].body)[0] == format


@pytest.mark.parametrize("data", NO_FORMAT)
def test_what_no_format_reads_has_none(data):
    assert cb.detect_format(data) == []


@pytest.mark.parametrize("format", PROVIDERS)
def test_a_recorded_request_is_among_the_guesses(format):
    for row in exchanges(format)[::10]:
        assert format in cb.detect_format(row["request"]), row["id"]


def test_a_readers_error_says_what_the_body_looks_like():
    with pytest.raises(cb.FormatError, match="it looks like gemini"):
        cb.read_request(BODIES["gemini"][0], "anthropic")
