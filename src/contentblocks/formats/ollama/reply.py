"""Ollama's response body."""

from ...model import AssistantMessage, Response, Usage
from ..target import Target
from ..wire.call_ids import CallIds
from ..wire.reading import need, refuse_word
from ..wire.replies import make_response, raise_reported, unread_reply
from ..wire.values import Wire
from .hints import EXTRAS
from .messages import read_message


def read_response(body: Wire, target: Target, candidate: int | None) -> Response:
    raise_reported(body, None if type(body.get("message")) is dict else "done")
    message = read_message(need(body, "message", dict), CallIds(), target)
    if type(message) is not AssistantMessage:
        refuse_word(body["message"], "role", ["assistant"])
    for node in (message, *message.content_blocks):
        EXTRAS.drop(node, "$no_content", "$no_arguments", "function")  # which holds only `index`
        EXTRAS.drop_voids(node)
    rest = unread_reply(body, "message", "done")
    reason = rest.take("done_reason", str) or ("stop" if body.get("done") else None)
    usage = Usage(rest.take_count("prompt_eval_count"), rest.take_count("eval_count"))
    return make_response(message, reason, usage, rest, EXTRAS, salt=body.get("created_at"))
