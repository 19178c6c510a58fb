"""A loopback server, and the five official clients pointed at it."""

import json
import os
import struct
import zlib

import pytest

from tests.loopback import JsonHandler, listening

pytest.register_assert_rewrite(
    "tests.formats.support", "tests.model.verdicts", "tests.switching.judge"
)

_SETTINGS = ("ANTHROPIC_", "AWS_", "GEMINI_", "GOOGLE_", "OLLAMA_", "OPENAI_")


def _sse(event):
    name = f"event: {event['type']}\n" if "type" in event else ""
    return f"{name}data: {json.dumps(event)}\n\n".encode()


def _line(event):
    return json.dumps(event).encode() + b"\n"


def _aws_frame(event):
    ((name, payload),) = event.items()
    fields = {":message-type": "event", ":event-type": name, ":content-type": "application/json"}
    headers = b"".join(
        bytes([len(key)]) + key.encode() + struct.pack(">BH", 7, len(value)) + value.encode()
        for key, value in fields.items()
    )
    data = json.dumps(payload).encode()
    frame = struct.pack(">II", len(headers) + len(data) + 16, len(headers))
    frame += struct.pack(">I", zlib.crc32(frame)) + headers + data
    return frame + struct.pack(">I", zlib.crc32(frame))


class _Handler(JsonHandler):
    """Keeps the request's body as `received`, and answers with `reply`.

    That is a body, events, or a status with a media type and bytes; or a function that gives one.
    """

    def do_POST(self):
        self.server.received = self.read_body()
        self.server.content_type = self.headers["Content-Type"]
        reply = self.server.reply
        if callable(reply):
            reply = reply(self.server.received)
        kind, frame = "text/event-stream", _sse
        if isinstance(reply, dict) or self.path == "/api/chat":
            kind, frame = "application/json", _line
        elif self.path.endswith("/converse-stream"):
            kind, frame = "application/vnd.amazon.eventstream", _aws_frame
        if isinstance(reply, tuple):
            status, kind, data = reply
        else:
            status, data = 200, b"".join(map(frame, [reply] if isinstance(reply, dict) else reply))
        self.send(status, data, kind)


@pytest.fixture(scope="module")
def server():
    """While it runs, no client finds a proxy, a real key or a cloud's metadata service."""
    with pytest.MonkeyPatch.context() as patch, listening(_Handler) as server:
        for name in list(os.environ):
            if name.startswith(_SETTINGS) or name.upper().endswith("_PROXY"):
                patch.delenv(name)
        for name in ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE"):
            patch.setenv(name, os.devnull)
        for name in ("AWS_EC2_METADATA_DISABLED", "NO_GCE_CHECK"):
            patch.setenv(name, "true")
        patch.setenv("NO_PROXY", "*")
        yield server


@pytest.fixture(scope="module")
def clients(server):
    """By format, the part of the official client that sends requests."""
    anthropic, openai, genai, boto3, ollama = map(
        pytest.importorskip, ("anthropic", "openai", "google.genai", "boto3", "ollama")
    )
    options = {"api_key": "dummy", "base_url": server.url, "max_retries": 0, "timeout": 10}
    gpt = openai.OpenAI(**options)
    google = genai.Client(vertexai=False, api_key="dummy", http_options={"base_url": server.url})
    once = pytest.importorskip("botocore.config").Config(retries={"total_max_attempts": 1})
    aws = boto3.Session("dummy", "dummy", region_name="us-east-1")
    yield {
        "anthropic": anthropic.Anthropic(**options).messages,
        "openai-chat": gpt.chat.completions,
        "openai-responses": gpt.responses,
        "gemini": google.models,
        "bedrock": aws.client("bedrock-runtime", endpoint_url=server.url, config=once),
        "ollama": ollama.Client(server.url),
    }
    google.close()
