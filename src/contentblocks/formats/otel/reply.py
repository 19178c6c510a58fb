"""OpenTelemetry's output messages, both ways."""

from typing import Any

from ...model import Response
from ..target import Target
from ..wire.call_ids import CallIds
from ..wire.reading import WrongValue, need, objects, refuse_word
from .hints import EXTRAS
from .messages import read_turn, write_turn

_REASONS: dict[str, Any] = {
    "stop": "stop",
    "length": "length",
    "tool_call": "tool_use",
    "content_filter": "content_filter",
}


def read_response(body: Any, target: Target, candidate: int | None) -> Response:
    """Output messages have one entry for each candidate."""
    holder = {"": body if type(body) is list else [body]}
    turns = objects(holder, "")
    if (candidate is None and len(turns) != 1) or (candidate or 0) >= len(turns):
        raise WrongValue(body, 0, f"there are {len(turns)} replies; pick one with candidate=")
    turn = turns[candidate or 0]
    if turn.get("role") != "assistant":
        refuse_word(turn, "role", ["assistant"])
    message: Any = read_turn(turn, CallIds())[0]
    reason = need(turn, "finish_reason", str)
    if reason in _REASONS:
        EXTRAS.drop(message, "finish_reason")
    return Response(message, _REASONS.get(reason, "other"))


def write_response(response: Response, target: Target) -> Any:
    reasons = {ours: theirs for theirs, ours in _REASONS.items()}
    turn = write_turn(response.message)
    turn.setdefault(
        "finish_reason", reasons.get(response.finish_reason, response.finish_reason or "stop")
    )
    return [turn]
