"""A stand-in for the providers, on loopback, so that the manual's examples can use their clients."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import contentblocks as cb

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


class Provider(BaseHTTPRequestHandler):
    def do_POST(self):
        format = FORMATS[self.path]
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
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
        self.send_response(status)
        self.send_header("Content-Type", "text/event-stream" if is_stream else "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass


@contextmanager
def serving():
    """Gives the environment in which the official clients call it."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Provider) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        try:
            yield {
                "ANTHROPIC_BASE_URL": address,
                "ANTHROPIC_API_KEY": "test",
                "OPENAI_BASE_URL": f"{address}/v1",
                "OPENAI_API_KEY": "test",
                "NO_PROXY": "127.0.0.1",
                "no_proxy": "127.0.0.1",
            }
        finally:
            server.shutdown()
