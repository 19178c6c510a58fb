"""What all formats share in reading replies and streams."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ...model import AssistantMessage, Response, ToolUseBlock, Usage
from ...reports import FormatError, ProviderError
from .arguments import compact, parse
from .call_ids import name_reply_calls
from .extras import Extras
from .reading import Unread, WrongValue, maybe
from .values import OPTION_ROOM, Wire, copied, is_void

_CUT_OFF = ("length", "content_filter", "malformed_tool_use")
_NO_USAGE = Usage()


@dataclass(slots=True)
class Delta:
    """A piece of a reply, for showing it as it arrives."""

    kind: Literal["text", "reasoning", "refusal", "tool_call"]
    text: str
    """New text. For a call, the next piece of its arguments' JSON."""
    call_index: int | None = None
    """Which call of the reply this belongs to, from 0."""
    call_id: str | None = None
    """Set on a call's first piece, where the provider gives one."""
    name: str | None = None
    """The tool's name, set on a call's first piece."""


class Ended(NamedTuple):
    """What a stream's writer needs besides the deltas: a block is over, or has come whole."""

    body: Wire | None = None
    """A reply that holds only this block, if it has more to it than its deltas gave."""
    call_index: int | None = None
    arguments: str | None = None
    """The whole text of a call, where the provider repeats it."""
    signs_call: bool = False
    """It is a signature, and belongs to the call that comes next."""


class Assembler(ABC):
    """Puts a stream's events together into the body that the unstreamed call returns."""

    has_late_names = False
    """Whether a tool's name may still grow until its arguments start."""

    def __init__(self, candidate: int | None) -> None:
        self.candidate = candidate
        self.recognised = False
        """Whether any event so far was of this format."""
        self.complete = False
        """Whether the provider has said that the reply is over."""
        self.cut_calls: dict[int, str] = {}
        """By call index, the text of each call whose arguments `body` could not give."""
        self.free_text_calls: set[int] = set()
        self.tells_ends = False
        """Whether `feed` gives an `Ended` among its deltas where a block is over."""

    @abstractmethod
    def feed(self, event: Wire) -> list[Any]:
        """The `Delta` values that the event adds."""

    def head(self) -> tuple[Any, Any]:
        """The reply's id and its model, as far as the events have told."""
        return None, None

    @abstractmethod
    def body(self) -> Wire:
        """The reply so far. It may be asked for more than once."""

    def arguments(self, call_index: int, text: str, ended: bool) -> Any:
        """The value of a streamed call's arguments. No text is `{}` only once the call ended."""
        value, spelling = parse(text)
        if spelling is None or not (text or ended):
            self.cut_calls[call_index] = text
            return {}
        self.cut_calls.pop(call_index, None)
        return value

    def is_chosen(self, candidate: Wire) -> bool:
        index = maybe(candidate, "index", int) or 0
        if index and self.candidate is None:
            raise WrongValue(candidate, "index", _SEVERAL)
        return index == (self.candidate or 0)


_SEVERAL = "the reply has several candidates; choose one with candidate=0, candidate=1, ..."


def choose(body: Wire, key: str, candidates: list[Wire], candidate: int | None) -> Wire:
    if candidate is None and len(candidates) > 1:
        raise WrongValue(body, key, _SEVERAL)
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
