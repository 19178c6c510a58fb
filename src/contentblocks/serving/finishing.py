"""Why a reply ended, in a format's words. A reply that did not finish never passes for one that did."""

import re

from ..adapt.state import Adaptation
from ..formats.wire.serving import ReplyWriter
from ..model import Response
from ..reports import quote
from .rules import FINISH_REASON, UNFINISHED

# What compatible servers say in place of the usual words.
_SYNONYMS = {
    **dict.fromkeys(
        ("end_turn", "end", "eos_token", "stop_sequence", "complete", "normal"), "stop"
    ),
    **dict.fromkeys(("tool_calls", "tool_call"), "tool_use"),
    **dict.fromkeys(("sensitive", "safety", "refusal"), "content_filter"),
    "max_tokens": "length",
}
_FAILED = re.compile(
    "^(incomplete|in_progress|queued|other|too_many_tool_calls)$"
    "|error|fail|cancel|abort|malformed|insufficient|unexpected|missing",
    re.IGNORECASE,
)


def has_failed(reason: str | None, writer: ReplyWriter) -> bool:
    """Whether only an error can tell the client how the reply ended."""
    is_sayable = reason is None or reason in writer.reasons or reason in writer.own_reasons
    return not is_sayable and _FAILED.search(reason or "") is not None


def finish_word(response: Response, has_calls: bool, writer: ReplyWriter, state: Adaptation) -> str:
    given = response.finish_reason or "stop"
    if given not in writer.reasons and given in writer.own_reasons:
        return given
    reason = _SYNONYMS.get(given.lower(), given.lower())
    if reason in ("stop", "tool_use"):
        reason = "tool_use" if has_calls else "stop"
    word = writer.reasons.get(reason) or writer.reasons["length"]
    if reason != given and (given, reason) != ("stop", "tool_use"):
        if has_failed(given, writer):
            state.breaks(UNFINISHED, response, "/finish_reason", reason=quote(given))
        else:
            details = {"reason": quote(given), "new": quote(word)}
            state.breaks(FINISH_REASON, response, "/finish_reason", True, **details)
    return word
