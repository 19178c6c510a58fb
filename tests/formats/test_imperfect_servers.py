"""Replies from servers that bend their format."""

import inspect

import pytest

import contentblocks as cb

CHAT = "openai-chat"


def chunks(*deltas, finish="tool_calls"):
    choices = [{"index": 0, "delta": each} for each in deltas]
    choices.append({"index": 0, "delta": {}, "finish_reason": finish})
    return [{"choices": [each]} for each in choices]


def piece(arguments, name=None, **keys):
    return {"tool_calls": [keys | {"function": {"name": name, "arguments": arguments}}]}


def calls(events, format=CHAT):
    found = cb.read_stream(events, format).message.tool_calls
    return [(call.name, call.arguments) for call in found]


@pytest.mark.parametrize(
    "keys",
    [
        [{"index": 0, "id": "a"}, {"index": 0}, {"index": 1, "id": "b"}, {"index": 1}],
        [{"index": 0, "id": "a"}, {"index": 0}, {"index": 0, "id": "b"}, {"index": 0}],
        [{"index": 0, "id": each} for each in "wxyz"],
        [{"index": 0, "id": ""}] * 4,
        [{"id": "a"}, {}, {"id": "b"}, {}],
        [{}] * 4,
    ],
)
def test_calls_are_neither_split_nor_merged(keys):
    parts = [('{"x"', "one"), (":1}", None), ('{"y"', "two"), (":2}", None)]
    deltas = [piece(*part, **each) for part, each in zip(parts, keys, strict=True)]
    assert calls(chunks(*deltas)) == [("one", {"x": 1}), ("two", {"y": 2})]


@pytest.mark.parametrize("finish", ["length", "content_filter"])
def test_the_last_call_of_a_reply_that_was_cut_short_is_not_runnable(finish):
    deltas = piece("{}", "one", index=0, id="a"), piece("", "two", index=1, id="b")
    assert calls(chunks(*deltas, finish=finish)) == [("one", {}), ("two", None)]


def test_nor_is_it_in_a_reply_that_is_not_streamed():
    use = {"type": "tool_use", "id": "a", "name": "rm", "input": {}}
    reply = cb.read_response({"stop_reason": "max_tokens", "content": [use]}, "anthropic")
    assert reply.message.tool_calls[0].arguments is None


def test_text_under_an_unknown_key_is_joined():
    deltas = {"musing": "Six "}, {"musing": "sevens."}, {"content": "42"}
    assert "Six sevens." in cb.read_stream(chunks(*deltas, finish="stop"), CHAT).to_json()


def test_thinking_that_is_only_in_the_total_counts_as_output():
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 40}
    body = {"model": "gemini-2.5-pro", "choices": [{"message": {"content": "a"}}], "usage": usage}
    assert cb.read_response(body, CHAT).usage.output_tokens == 30


@pytest.mark.parametrize(
    ("format", "body"),
    [
        (CHAT, {"object": "error", "message": "No such model", "type": "invalid_model"}),
        (CHAT, [{"error": {"code": 404, "message": "No such model"}}]),
        (CHAT, {"detail": "No such model"}),
        ("bedrock", {"message": "No such model"}),
        ("ollama", {"error": "No such model"}),
    ],
)
def test_each_vendors_error_body_raises(format, body):
    with pytest.raises(cb.ProviderError, match="No such model"):
        cb.read_response(body, format)


def test_client_arguments_fit_the_clients_signature():
    ollama = pytest.importorskip("ollama")
    with pytest.raises(cb.FormatError, match="/shift: Ollama's client cannot send"):
        cb.client_arguments({"model": "m", "messages": [], "shift": True}, "ollama")
    arguments = cb.client_arguments({"model": "m", "messages": [], "think": True}, "ollama")
    assert arguments.keys() <= inspect.signature(ollama.Client.chat).parameters.keys()


def test_a_signature_that_follows_the_text_goes_back_on_openrouter():
    text = {
        "type": "message",
        "role": "assistant",
        "content": [{"type": "output_text", "text": "42"}],
    }
    signature = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "c2ln"}
    model, ask = "google/gemini-3-flash-preview", cb.UserMessage([cb.TextBlock("Why?")])
    reply = cb.read_response({"model": model, "output": [text, signature]}, "openai-responses")
    history = cb.Conversation([ask, reply.message, ask])
    assert cb.write_request(history, "openai-responses", model=model)[0]["input"][2] == signature
