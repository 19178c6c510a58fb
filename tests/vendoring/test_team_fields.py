"""A copy with a team's own fields, and a block that providers are shown as text."""

import json

import pytest
from tests.vendoring.commands import imported

import contentblocks


@pytest.fixture(scope="module")
def cb(project):
    with imported(project, "team") as (package,):
        yield package


def stamped(cb):
    block = cb.TextBlock("Hi", score=0.125)
    search = cb.OtherBlock("anthropic.search_result", {"score": 7}, score=0.125)
    message = cb.UserMessage([block, search], tenant="t-77", trace=cb.StampedTrace(77))
    return cb.Conversation([message], settings=cb.Settings(max_tokens=99))


def test_added_fields_are_typed_and_stored(cb):
    data = stamped(cb).to_dict()
    assert data["messages"][0]["trace"] == {"span": 77}
    assert cb.Conversation.from_json(json.dumps(data)) == stamped(cb)
    data["messages"][0]["tenant"] = 5
    assert [error.path for error in cb.list_errors(data)] == ["/messages/0/tenant"]
    assert cb.UserMessage.__match_args__ == contentblocks.UserMessage.__match_args__
    assert cb.TicketBlock("Jam", score=1).score == 1


@pytest.mark.parametrize("format", contentblocks.FORMATS)
def test_added_fields_are_kept_and_neither_sent_nor_listed(cb, format):
    conversation = stamped(cb)
    assert cb.repair(conversation, format, model="m")[0] == conversation
    body, changes = cb.write_request(conversation, format, model="m", lossy=True)
    assert "77" not in json.dumps(body) and "0.125" not in json.dumps(body)
    assert "unknown-field" not in {change.code for change in changes}


def test_a_providers_own_key_of_the_same_name_is_still_sent(cb):
    body, _ = cb.write_request(stamped(cb), "anthropic", model="claude-sonnet-4-5")
    assert body["messages"][0]["content"][1] == {"type": "search_result", "score": 7}


def test_a_copy_without_the_extension_sends_no_added_field(cb):
    carried = contentblocks.Conversation.from_json(stamped(cb).to_json(), unknown="keep")
    body, changes = contentblocks.write_request(carried, "anthropic", model="claude-sonnet-4-5")
    assert "77" not in json.dumps(body) and "0.125" not in json.dumps(body)
    assert {change.path.removeprefix("/messages/0") for change in changes} == {
        "/tenant",
        "/trace",
        "/content_blocks/0/score",
        "/content_blocks/1/app:score",
    }
    assert cb.Conversation.from_json(carried.to_json()) == stamped(cb)


def test_an_added_setting_is_listed(cb):
    conversation = stamped(cb)
    conversation.settings.region = "eu"
    _, changes = cb.write_request(conversation, "anthropic", model="claude-sonnet-4-5")
    assert [(each.code, each.path) for each in changes] == [("unknown-field", "/settings/region")]


@pytest.mark.parametrize("format", [name for name in contentblocks.FORMATS if name != "anyllm"])
def test_a_block_is_shown_as_its_schema_says(cb, format):
    ticket = cb.TicketBlock("{labels} jam", ["hw"], metadata={"tenant": "t-77"})
    call = cb.AssistantMessage([cb.ToolUseBlock("c1", "find", {})])
    result = cb.ToolMessage([cb.ToolResultBlock("c1", [cb.TicketBlock("Toner")])])
    conversation = cb.Conversation([cb.UserMessage([ticket]), call, result])
    body, changes = cb.write_request(conversation, format, model="m")
    text = json.dumps(body)
    assert json.dumps('Ticket: {labels} jam ["hw"]') in text and "Ticket: Toner" in text
    assert "t-77" not in text
    assert [change.path for change in changes if change.code == "rendered-block"] == [
        "/messages/0/content_blocks/0",
        "/messages/2/content_blocks/0/content/0",
    ]
    assert cb.repair(conversation, format, model="m")[0] == conversation


def test_a_shown_block_takes_a_cache_mark(cb):
    conversation = cb.Conversation([cb.UserMessage([cb.TicketBlock("word " * 3000)])])
    marked = cb.apply_breakpoints(conversation, "anthropic", model="claude-sonnet-4-5")
    body, _ = cb.write_request(marked, "anthropic", model="claude-sonnet-4-5")
    assert body["messages"][0]["content"][0]["cache_control"] == {"type": "ephemeral"}


def test_map_text_and_walk_reach_a_teams_block_and_leave_its_private_fields(cb):
    conversation = stamped(cb)
    conversation.messages[0].content_blocks.append(cb.TicketBlock("Jam"))
    mapped = cb.map_text(conversation, str.upper)
    assert [block for _, block in cb.walk(mapped)][-1] == cb.TicketBlock("JAM")
    assert mapped.messages[0].tenant == "t-77"
