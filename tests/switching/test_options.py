"""Provider options that a user, or another vendor, put on a conversation."""

import pytest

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


def test_a_passing_system_message_carries_no_mark():
    passing = cb.SystemMessage(
        [cb.TextBlock("For now.")],
        provider_options={"anthropic": {"clear_at": "next_user_message"}},
    )
    messages = [cb.UserMessage([cb.TextBlock("Hi")]), cb.mark_message(passing)]
    body, changes = cb.write_request(cb.Conversation(messages), "anthropic", model="claude-opus-5")
    assert body["messages"][1]["content"] == [{"type": "text", "text": "For now."}]
    assert "mark-nowhere" in [change.code for change in changes]


def test_ollamas_client_is_given_the_keywords_that_it_would_drop():
    city = {"anyOf": [{"type": "string"}, {"type": "null"}], "description": "Where."}
    tool = cb.FunctionTool("weather", parameters={"type": "object", "properties": {"city": city}})
    body, _ = cb.write_request(cb.Conversation([], [tool]), "ollama", model="m")
    [given] = cb.client_arguments(body, "ollama")["tools"]
    description = given["function"]["parameters"]["properties"]["city"]["description"]
    assert description == 'Where. {"anyOf":[{"type":"string"},{"type":"null"}]}'
    assert body["tools"][0]["function"]["parameters"]["properties"]["city"] == city


@pytest.mark.parametrize("format", cb.FORMATS[:6])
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


@pytest.mark.parametrize(
    ("format", "key", "result"),
    [
        ("openai-chat", "messages", {"role": "tool", "tool_call_id": "c", "content": []}),
        (
            "openai-responses",
            "input",
            {"type": "function_call_output", "call_id": "c", "output": []},
        ),
    ],
)
def test_a_result_that_was_read_with_no_parts_takes_no_mark(format, key, result):
    call = cb.AssistantMessage([cb.ToolUseBlock("c", "f", {})])
    start = cb.Conversation([cb.UserMessage([cb.TextBlock("Hi")]), call])
    request, _ = cb.write_request(start, format, model="gpt-5.6")
    request[key].append(result)
    conversation = cb.read_request(request, format)
    planned, changes = cb.write_request(cb.apply_breakpoints(conversation, format), format)
    assert (planned[key][-1], changes) == (result, [])
    conversation.messages[-1] = cb.mark_message(conversation.messages[-1])
    body, changes = cb.write_request(conversation, format)
    assert (body, [change.code for change in changes]) == (request, ["mark-nowhere"])
