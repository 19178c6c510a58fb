"""A stand-in for the providers, on loopback, so that the manual's examples can use their clients."""

import json
from contextlib import contextmanager

import contentblocks as cb
from tests.loopback import JsonHandler, listening

FORMATS = {"/v1/messages": "anthropic", "/v1/chat/completions": "openai-chat"}


def reply_to(request, format):
    """It calls the first tool once, if there is one. Claude thinks first."""
    if request.tools and request.messages[-1].role == "user":
        blocks = [cb.ToolUseBlock("call_1", request.tools[0].name, {"a": 6, "b": 7})]
    else:
        blocks = [cb.TextBlock("42")]
    if format == "anthropic":
        blocks.insert(0, cb.ReasoningBlock("Six sevens.", "c2ln", "anthropic"))
    return cb.Response(cb.AssistantMessage(blocks), "stop", model=request.settings.model)


class Provider(JsonHandler):
    def do_POST(self):
        format = FORMATS[self.path]
        body = self.read_body()
        request = cb.read_request(body, format)
        problems = [str(each) for each in cb.check(request, format) if each.severity == "error"]
        if problems:
            status, data = 400, json.dumps({"error": {"message": problems[0]}}).encode()
        elif body.get("stream"):
            events, _ = cb.write_stream(reply_to(request, format), format)
            status, data = 200, b"".join(cb.encode_event(event, format) for event in events)
        else:
            reply, _ = cb.write_response(reply_to(request, format), format)
            status, data = 200, json.dumps(reply).encode()
        is_stream = status == 200 and body.get("stream")
        self.send(status, data, "text/event-stream" if is_stream else "application/json")


@contextmanager
def serving():
    """Gives the environment in which the official clients call it."""
    with listening(Provider) as server:
        yield {
            "ANTHROPIC_BASE_URL": server.url,
            "ANTHROPIC_API_KEY": "test",
            "OPENAI_BASE_URL": f"{server.url}/v1",
            "OPENAI_API_KEY": "test",
            "NO_PROXY": "127.0.0.1",
            "no_proxy": "127.0.0.1",
        }
