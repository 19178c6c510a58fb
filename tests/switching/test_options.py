"""Provider options that a user, or another vendor, put on a conversation."""

import pytest
from tests.switching import wire
from tests.switching.build import TARGETS, talk, user

import contentblocks as cb

HELLO = {"role": "user", "content": "Hello."}


@pytest.mark.parametrize(
    ("format", "hint", "value"),
    [("anthropic", "$strings", 5), ("gemini", "$snake", 5), ("openai-chat", "$vendor_keys", 5)],
)
def test_a_malformed_hint_is_refused_at_its_place(format, hint, value):
    conversation = cb.Conversation(
        [cb.UserMessage([cb.TextBlock("Hi", provider_options={format: {"$other": True}})])],
        settings=cb.Settings("deepseek-chat", max_tokens=5),
        provider_options={format: {"$first": 1, hint: value, "$last": 1}},
    )
    with pytest.raises(cb.ValidationError) as raised:
        cb.write_request(conversation, format)
    assert raised.value.path == f"/provider_options/{format}/{hint}"


def test_a_vendors_options_stay_with_that_vendor():
    body = {"model": "anthropic/claude-x", "messages": [HELLO], "provider": {"only": ["a"]}, "n": 2}
    conversation = cb.read_request(body, "openai-chat")
    same, _ = cb.write_request(conversation, "openai-chat", model="google/gemini-x")
    other, changes = cb.write_request(conversation, "openai-chat", model="gpt-4.1")
    assert same["provider"] == {"only": ["a"]}
    assert other == {"model": "gpt-4.1", "messages": [HELLO], "n": 2}
    assert [(change.kind, change.code) for change in changes] == [("omitted", "foreign-options")]


@pytest.mark.parametrize("format", TARGETS)
def test_a_messages_own_options_are_sent_or_listed(format):
    messages = [
        cb.UserMessage([cb.TextBlock("Hi")]),
        cb.AssistantMessage([cb.TextBlock("One moment.")]),
        cb.AssistantMessage([cb.ToolUseBlock("a", "f", {}), cb.ToolUseBlock("b", "f", {})]),
        cb.ToolMessage([cb.ToolResultBlock("a", "1")]),
        cb.ToolMessage([cb.ToolResultBlock("b", "2")]),
        cb.UserMessage([cb.TextBlock("Thanks.")]),
    ]
    for index, message in enumerate(messages):
        message.provider_options = {format: {f"key_{index}": 1}}
    conversation = cb.Conversation(messages)
    before = conversation.to_json()
    body, changes = cb.write_request(conversation, format, model="m")
    listed = {change.path for change in changes if change.kind == "omitted"}
    for index in range(len(messages)):
        is_listed = f"/messages/{index}/provider_options/{format}/key_{index}" in listed
        assert (f"key_{index}" in str(body)) != is_listed
    assert conversation.to_json() == before


@pytest.mark.parametrize("format", TARGETS)
@pytest.mark.parametrize(
    ("owner", "key", "value", "kind"),
    [
        ("anthropic", "service_tier", "auto", "omitted"),
        ("openai-chat", "logit_bias", {"1": 5}, "lost"),
        ("gemini", "safetySettings", [{"threshold": "OFF"}], "omitted"),
        ("ollama", "keep_alive", "5m", "omitted"),
        ("anthropic", "mcp_servers", [{"name": "a"}], "lost"),
        ("openai-chat", "web_search_options", {}, "lost"),
        ("openai-responses", "previous_response_id", "resp_1", "lost"),
        ("gemini", "cachedContent", "cachedContents/1", "lost"),
        ("bedrock", "promptVariables", {"a": {"text": "b"}}, "lost"),
    ],
)
def test_an_option_reaches_only_its_own_format(owner, key, value, kind, format):
    conversation = talk(user("Go."), options={owner: {key: value}})
    body, changes = cb.write_request(conversation, format, model="unheard-of-1", lossy=True)
    assert wire.holds(body, key) == (format == owner)
    assert [change.kind for change in changes] == ([] if format == owner else [kind])
