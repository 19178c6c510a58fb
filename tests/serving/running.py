"""The example gateway on a loopback port, and one question through each official client."""

import socket
import threading
import time
from contextlib import contextmanager

import anthropic
import openai
import uvicorn
from examples.gateway import create_app

import contentblocks as cb


@contextmanager
def gateway(*backend):
    config = uvicorn.Config(create_app(*backend), log_level="warning")
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listening:
        thread = threading.Thread(target=server.run, args=([listening],), daemon=True)
        thread.start()
        while not server.started and thread.is_alive():
            time.sleep(0.01)
        try:
            yield f"http://127.0.0.1:{listening.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


def client_of(format, url):
    options = {"api_key": "the-clients-key", "max_retries": 0, "timeout": 60}
    if format == "anthropic":
        return anthropic.Anthropic(base_url=url, **options).messages
    client = openai.OpenAI(base_url=f"{url}/v1", **options)
    return client.chat.completions if format == "openai-chat" else client.responses


def arguments(format, turns):
    if format == "openai-responses":
        return {"model": "any", "input": turns, "max_output_tokens": 16}
    return {"model": "any", "messages": turns, "max_tokens": 16}


def answer(client, format, turns, is_streamed):
    """The client's own object for the reply."""
    if not is_streamed:
        return client.create(**arguments(format, turns))
    with client.stream(**arguments(format, turns)) as stream:
        if format == "anthropic":
            return stream.get_final_message()
        if format == "openai-chat":
            stream.until_done()
            return stream.current_completion_snapshot
        return list(stream)[-1].response


def said(reply, format):
    return cb.text_of_message(cb.read_response(reply, format).message)
