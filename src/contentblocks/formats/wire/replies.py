"""What all formats share in reading replies."""

from collections.abc import Mapping
from typing import Any

from ...model import AssistantMessage, Response, ToolUseBlock, Usage
from ...reports import FormatError, ProviderError
from .arguments import compact, parse
from .call_ids import name_reply_calls
from .extras import Extras
from .reading import Unread, WrongValue
from .values import OPTION_ROOM, Wire, copied, is_void

_CUT_OFF = ("length", "content_filter", "malformed_tool_use")
_NO_USAGE = Usage()


SEVERAL_CANDIDATES = (
    "the reply has several candidates; choose one with candidate=0, candidate=1, ..."
)


def choose(body: Wire, key: str, candidates: list[Wire], candidate: int | None) -> Wire:
    if candidate is None and len(candidates) > 1:
        raise WrongValue(body, key, SEVERAL_CANDIDATES)
    if not 0 <= (candidate or 0) < len(candidates):
        raise WrongValue(body, key, f"there is no candidate {candidate or 0}")
    return candidates[candidate or 0]


def raise_reported(body: Wire, reply_key: str | None = None) -> None:
    """Raises for an error body. One without `reply_key` may also be a vendor's own kind."""
    if error := body.get("error"):
        raise ProviderError(copied(error))
    if reply_key is not None and not body.get(reply_key) and _is_vendors_error(body):
        raise ProviderError(copied(body.get("base_resp") or body))


def _is_vendors_error(body: Wire) -> bool:
    status = body.get("base_resp")  # MiniMax's, which a good reply has too
    if type(status) is dict:
        return bool(status.get("status_code"))
    is_typed = "error" in (body.get("object"), body.get("type"))
    is_said = any(type(body.get(key)) is str for key in ("message", "Message", "msg"))
    return is_typed or is_said or bool(body.get("detail") or body.get("errors"))


def mark_as_cut(call: ToolUseBlock) -> None:
    """Keeps what came of a call's arguments as text that does not parse, so that none runs it."""
    if call.arguments is not None:
        text = compact(call.arguments) if call.raw_arguments is None else call.raw_arguments
        call.arguments, call.raw_arguments = None, unclosed(text)


def unclosed(text: str) -> str:
    """JSON text less its end, since text that parses would count as whole arguments."""
    text = text.rstrip()
    while text and parse(text)[1] is not None:
        text = text[:-1] if text[-1] in '}]"' and text != "{}" else ""
    return text


def total(*counts: int | None) -> int | None:
    given = [count for count in counts if count is not None]
    return sum(given) if given else None


def usage_beside_cache(counts: Unread, fresh: str, output: str, read: str, written: str) -> Usage:
    """For providers whose input count leaves out cached tokens. The strings are the keys."""
    cached = (counts.take_count(read), counts.take_count(written))
    return Usage(total(counts.take_count(fresh), *cached), counts.take_count(output), *cached)


def unread_reply(wire: Wire, *taken: str) -> Unread:
    """`Unread` for a reply, where keys that say nothing need not be kept."""
    rest = Unread(wire, *taken)
    for key, value in wire.items():
        if not value and key in rest and is_void(value):
            del rest[key]
    return rest


def update_set(state: Wire, news: Mapping[str, Any]) -> None:
    """A later value replaces an earlier one; an absent or null one leaves it alone."""
    for key, value in news.items():
        if value is not None:
            state[key] = value


def make_response(
    message: AssistantMessage,
    reason: str | None,
    usage: Usage,
    rest: Unread,
    extras: Extras,
    model_key: str = "model",
    id_key: str = "id",
    salt: Any = None,
) -> Response:
    """Finish a reply. `rest` is the body's top level, and `reason` is normalised already."""
    blocks = message.content_blocks
    calls = [block for block in blocks if type(block) is ToolUseBlock]
    if calls and reason == "stop":
        reason = "tool_use"
    for call in calls:
        if call.raw_arguments == "":
            call.arguments, call.raw_arguments = {}, None
    if calls and reason in _CUT_OFF and calls[-1] is blocks[-1]:
        mark_as_cut(calls[-1])  # Servers close the brackets of what they have, or send `{}`.
    model, reply_id = rest.take(model_key, str), rest.take(id_key, str)
    name_reply_calls(blocks, reply_id or salt)
    response = Response(message, reason, None if usage == _NO_USAGE else usage, model, reply_id)
    return extras.keep(response, rest)


def keep_apart(response: Response, reply_keys: list[Wire], extras: Extras) -> Response:
    """Keep on the response what was taken out of its message and blocks, which get sent again."""
    if kept := [keys for keys in reply_keys if keys]:
        try:
            extras.set_hint(response, "message_keys", copied(kept, OPTION_ROOM))
        except FormatError as error:
            raise FormatError(error.message, code="format") from None
    return response
