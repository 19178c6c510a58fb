"""The same promises, on recorded traffic."""

import json

import pytest
from tests.formats.support import assert_deltas_add_up, assert_round_trip
from tests.shared_data import PROVIDERS, exchanges

import contentblocks as cb

pytestmark = pytest.mark.parametrize("format", PROVIDERS)


def replies(format):
    """Each exchange that has one reply, with that reply."""
    for row in exchanges(format):
        read = cb.read_stream if "events" in row else cb.read_response
        try:
            yield row, read(row.get("events") or row["response"], format, candidate=0)
        except cb.ProviderError:
            continue


def test_requests_come_back(format):
    for row in exchanges(format):
        assert_round_trip(row["request"], format)


def test_deltas_add_up(format):
    for row, _ in replies(format):
        if "events" in row and row["request"].get("n", 1) == 1:
            assert_deltas_add_up(row["events"], format)


def test_signatures_go_back(format):
    for row, response in replies(format):
        message = cb.Response.from_json(response.to_json()).message
        signatures = [getattr(block, "signature", None) for block in message.content_blocks]
        if any(signatures) and response.finish_reason in ("stop", "tool_use"):
            history = cb.read_request(row["request"], format)
            history.messages.append(message)
            written = cb.read_request(cb.write_request(history, format)[0], format).to_json()
            assert all(json.dumps(it) in written for it in signatures if it), row["id"]
