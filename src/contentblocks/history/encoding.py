"""A request's bytes, in pieces that can be put together again."""

from typing import Any

from ..formats.target import Target
from ..formats.wire.arguments import compact
from ..formats.wire.extras import is_hint
from ..model import AssistantMessage, Conversation, Message, TextBlock

_NEXT_REPLY = AssistantMessage([TextBlock("-")])
"""After it, no writer takes the first turn for the only one, and spells it in a shorter way."""


def encoded(value: Any) -> bytes:
    """Half a character becomes the escape that JSON has for it."""
    return compact(value).encode(errors="backslashreplace")


class Frame:
    """All that a body has around the turns after its first stretch."""

    def __init__(self, head: Conversation, target: Target) -> None:
        self.head, self._target = head, target
        messages = [*head.messages, _NEXT_REPLY]
        request = Conversation(messages, head.tools, head.settings, head.provider_options)
        items = list(target.format.write_request(request, target).items())
        at = [key for key, _ in items].index(target.format.messages_key)
        key, turns = items[at]
        self.opening = encoded(dict([*items[:at], (key, turns[:-1])])).removesuffix(b"]}")
        rest = dict(items[at + 1 :])
        self.closing = b"]," + encoded(rest)[1:] if rest else b"]}"
        options = (head.provider_options or {}).get(target.name, {})
        self._hints = {target.name: {key: options[key] for key in options if is_hint(key)}}

    def turns(self, messages: list[Message]) -> bytes:
        format = self._target.format
        body = format.write_request(Conversation(messages, None, None, self._hints), self._target)
        turns = body[format.messages_key]
        return encoded(turns)[1:-1] if type(turns) is list else encoded(turns)
