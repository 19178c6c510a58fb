"""Carries one conversation through the four formats that an Ollama server speaks.

pip install anthropic ollama openai
python examples/switch_formats.py MODEL [http://127.0.0.1:11434]
"""

import sys

import anthropic
import ollama
import openai

import contentblocks as cb

QUESTIONS = {
    "ollama": "Name a colour.",
    "anthropic": "Name a fruit of that colour.",
    "openai-chat": "Name a country where it grows.",
    "openai-responses": "Name its capital.",
}


def senders(url):
    """The official client's method for each format. Ollama ignores the key."""
    openai_client = openai.OpenAI(base_url=f"{url}/v1", api_key="unused")
    return {
        "ollama": ollama.Client(url).chat,
        "anthropic": anthropic.Anthropic(base_url=url, api_key="unused").messages.create,
        "openai-chat": openai_client.chat.completions.create,
        "openai-responses": openai_client.responses.create,
    }


def answer(conversation, format, send, stream):
    """Send the conversation in this format, and read the reply."""
    body, _changes = cb.write_request(conversation, format, vendor="ollama")
    reply = send(**cb.client_arguments(body, format), stream=stream)
    read = cb.read_stream if stream else cb.read_response
    return read(reply, format, vendor="ollama")


def main(model, url="http://127.0.0.1:11434"):
    conversation = cb.Conversation(
        [cb.SystemMessage([cb.TextBlock("Answer in a few words.")])],
        settings=cb.Settings(model=model, max_tokens=8, temperature=0),
    )
    for stream in (False, True):
        for format, send in senders(url).items():
            conversation.messages.append(cb.UserMessage([cb.TextBlock(QUESTIONS[format])]))
            response = answer(conversation, format, send, stream)
            conversation.messages.append(response.message)
            label = f"{format}, streamed" if stream else format
            print(f"{label:27} {cb.text_of_message(response.message)!r}")
    return conversation


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
