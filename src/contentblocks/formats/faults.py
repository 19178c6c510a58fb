"""Explains why the rules tripped over a conversation, which they take to be well formed."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from ..model import Conversation, ValidationError
from ..reports import pointer_step
from .wire.extras import is_hint

T = TypeVar("T")

# By a node's type, the keys that hold further nodes.
_LISTS = {
    None: ("messages", "tools", "content_blocks"),
    "tool_result": ("content",),
    "text": ("citations",),
}
_TRIPS = (AssertionError, AttributeError, LookupError, RecursionError, TypeError, ValueError)


def explaining_faults(work: Callable[[Conversation], T], conversation: Conversation) -> T:
    """Run `work`. Validating first would double the cost, so that is done only if it fails."""
    try:
        return work(conversation)
    except _TRIPS:
        data = conversation.to_dict()  # raises the ValidationError for a malformed object
        if path := _bad_hint(work, data):
            cause = "this is not a hint that contentblocks wrote; remove it"
            raise ValidationError(cause, path, code="hint") from None
        raise


def _bad_hint(work: Callable[[Conversation], object], data: Any) -> str | None:
    """The schema cannot judge a hint, so the one at fault is found by bisection."""
    hints = list(_hints(data, ""))

    def fails_with(count: int) -> bool:
        for index, (_, options, key, value) in enumerate(hints):
            options.pop(key, None)
            if index < count:
                options[key] = value
        try:
            work(Conversation.from_dict(data))
        except _TRIPS:
            return True
        return False

    count = bisect_left(range(len(hints) + 1), True, key=fails_with)
    return hints[count - 1][0] if 0 < count <= len(hints) else None


def _hints(value: Any, path: str) -> Iterator[tuple[str, Any, str, Any]]:
    """Each hint's path, holder, key and value."""
    if type(value) is list:
        for index, item in enumerate(value):
            yield from _hints(item, f"{path}/{index}")
    elif type(value) is dict:
        for format, options in value.get("provider_options", {}).items():
            start = f"{path}/provider_options{pointer_step(format)}"
            for key in filter(is_hint, options):
                yield start + pointer_step(key), options, key, options[key]
        for key in _LISTS.get(value.get("type"), ()):
            yield from _hints(value.get(key), f"{path}/{key}")
