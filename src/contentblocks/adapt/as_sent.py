"""Remembers that a provider was sent something that breaks a rule, so that it goes back as it came.

A digest covers what rules ask about: the node's fields, its place and the endpoint. An edit or a
move changes it, and the rules then apply again. Of prose and arguments it covers only the form, so
that a redaction neither ends it nor can be guessed from it.
"""

import dataclasses
from functools import cache
from typing import Any

from ..formats.target import Target
from ..formats.wire.arguments import compact
from ..formats.wire.call_ids import digest
from ..formats.wire.extras import Node
from ..model import (
    AssistantMessage,
    ContentBlock,
    Conversation,
    ToolResultBlock,
    ToolUseBlock,
)
from .rules import TOOL_POLICY, Rule

_FREE_FIELDS = frozenset(
    ["text", "content", "content_blocks", "arguments", "raw_arguments", "result"]
)
# Release 0.1.0 noted codes, and had one for what are now several rules.
_CODES_OF_RELEASE = {
    "name-as-text": "unsupported-field",
    "description-in-schema": "unsupported-field",
}

_Endpoint = tuple[str | None, str | None]
"""A model and a vendor."""


class AsSent:
    def __init__(self, conversation: Conversation, target: Target) -> None:
        self._conversation, self._target = conversation, target
        self._places: dict[int, list[Any]] | None = None
        self._digests: dict[tuple[int, str, _Endpoint], str] = {}

    def note(self, node: Node, field: str) -> bool:
        """Store the digest on `node`. False where it is there already."""
        extras, new = self._target.extras, self._digest(node, field, self._endpoint())
        digests = extras.get(node, "$sent") or []
        if new not in digests:
            extras.set_hint(node, "$sent", [*digests, new])
        return new not in digests

    def covers(self, rule: Rule, node: Node, field: str) -> bool:
        target = self._target
        digests, codes = target.extras.get(node, "$sent"), target.extras.get(node, "$as_sent")
        if not (digests or codes) or not target.can_spell(node):
            return False
        # A request that was read with no model says nothing about the rules of a particular one.
        endpoints = [self._endpoint(), *([] if rule.per_model else [(None, None)])]
        if type(digests) is list and any(
            self._digest(node, field, e) in digests for e in endpoints
        ):
            return True
        is_noted = type(codes) is list and _CODES_OF_RELEASE.get(rule.code, rule.code) in codes
        return is_noted and any(target.extras.get(node, "$model") == m for m, _ in endpoints)

    def _endpoint(self) -> _Endpoint:
        return self._target.model, self._target.stated_vendor

    def _digest(self, node: Node, field: str, endpoint: _Endpoint) -> str:
        if node is not self._conversation and field not in ("/cache_control", "/name"):
            field = ""
        key = (id(node), field, endpoint)
        if key not in self._digests:
            subject = self._content(self._subject(node, field))
            self._digests[key] = digest(compact([subject, endpoint]))
        return self._digests[key]

    def _subject(self, node: Any, field: str) -> list[Any]:
        """What a finding is about, with its place. A mark, a name and a setting stand for themselves."""
        conversation = self._conversation
        if node is conversation:
            name = field.removeprefix("/settings").split("/")[1] if field else ""
            names = [getattr(tool, "name", tool.type) for tool in conversation.tools or ()]
            depends_on_tools = name in TOOL_POLICY or name == "tools"
            return [name, getattr(conversation.settings, name, None), depends_on_tools and names]
        if field == "/name":
            return [node.name]
        if self._places is None:
            self._places = _places_in(conversation)
        place = self._places.get(id(node), [])
        return [node.type, node.cache_control, place[:1]] if field else [node, place]

    def _content(self, value: Any) -> Any:
        """As JSON data, less marks and hints, and with numbers as any store would keep them."""
        if value is None or isinstance(value, (str, int)):
            return value
        if isinstance(value, float):
            return int(value) if value.is_integer() else value
        if isinstance(value, list):
            return [self._content(item) for item in value]
        if isinstance(value, dict):
            return {key: self._content(value[key]) for key in sorted(value)}
        fields = {}
        for name in _names_in(value.__class__):
            item = getattr(value, name)
            if item is None or name == "cache_control":
                continue
            if name in _FREE_FIELDS:
                fields[name] = _form_of(item)
            elif name != "provider_options":
                fields[name] = item if type(item) is str else self._content(item)
            elif unread := self._target.extras.unread(value):
                fields["options"] = self._content(dict(unread))
        return fields


@cache
def _names_in(kind: type) -> list[str]:
    """Without those that are never sent, so that adding one to the schema changes no digest."""
    return sorted(each.name for each in dataclasses.fields(kind) if not each.kw_only)


def _form_of(value: Any) -> Any:
    if isinstance(value, str):
        return "text" if value.strip() else "blank" if value else "empty"
    if isinstance(value, list):
        blocks: list[ContentBlock] = [each for each in value if hasattr(each, "as_text")]
        return [[each.type, _form_of(each.as_text())] for each in blocks]
    return None if value is None else "object" if isinstance(value, dict) else "value"


def _places_in(conversation: Conversation) -> dict[int, list[Any]]:
    """By identity, what the rules ask about the surroundings of each message and block."""
    places: dict[int, list[Any]] = {}
    calls: dict[str, tuple[int, ToolUseBlock]] = {}
    previous_role = None
    for index, message in enumerate(conversation.messages):
        is_prefill = type(message) is AssistantMessage and index == len(conversation.messages) - 1
        places[id(message)] = [previous_role, is_prefill]
        previous_role = message.role
        for block in message.content_blocks:
            place = places[id(block)] = [message.role, is_prefill, len(message.content_blocks) == 1]
            if type(block) is ToolUseBlock:
                calls[block.id] = index, block
            elif type(block) is ToolResultBlock:
                if block.tool_use_id in calls:  # each half notes how far off the other is
                    asked_at, call = calls.pop(block.tool_use_id)
                    place.append(index - asked_at)
                    places[id(call)].append(index - asked_at)
                for part in block.content if type(block.content) is list else ():
                    places[id(part)] = [message.role]
    return places
