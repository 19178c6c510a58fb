"""One conversation through a real server, in each format that it serves, by the official clients."""

import pytest
from examples.switch_formats import QUESTIONS, answer, main, senders
from tests.switching.build import LONG_MARK, assistant, call, marked, results, system, talk, user

import contentblocks as cb


def test_the_example_carries_one_conversation_through_every_format(url, model, capsys):
    conversation = main(model, url)
    roles = [message.role for message in conversation.messages]
    assert roles == ["system", *["user", "assistant"] * 8]
    assert all(cb.text_of_message(message).strip() for message in conversation.messages)
    assert cb.Conversation.from_json(conversation.to_json()) == conversation
    assert capsys.readouterr().out.count("streamed") == 4


def plain_history():
    return [system("Be brief."), user("I am Ada."), assistant("Hello, Ada."), user("Who am I?")]


def foreign_history():
    """Marks, another provider's reasoning, an odd id, and a call that was never answered."""
    thought = cb.ReasoningBlock("Look it up.", "c2ln", "gemini")
    return [
        system(marked("Be brief.", LONG_MARK)),
        user("Is it raining in Oslo?"),
        assistant(thought, "I will look.", call("fn.weather:0"), call("cut-off")),
        results("fn.weather:0"),
        user("Never mind. Say hello."),
    ]


@pytest.mark.parametrize("history", [plain_history, foreign_history])
@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("format", QUESTIONS)
def test_the_server_sees_the_same_prompt_in_every_format(url, model, format, stream, history):
    conversation = talk(*history(), tools=[], model=model, max_tokens=4, temperature=0)
    clients = senders(url)
    native = answer(conversation, "ollama", clients["ollama"], stream=False)
    response = answer(conversation, format, clients[format], stream)
    assert cb.text_of_message(response.message) == cb.text_of_message(native.message) != ""
    assert response.finish_reason in ("stop", "length")
    if (format, stream) != ("openai-chat", True):  # that stream has no usage unless asked for
        assert response.usage.input_tokens == native.usage.input_tokens > 0
        assert 0 < response.usage.output_tokens <= 4
