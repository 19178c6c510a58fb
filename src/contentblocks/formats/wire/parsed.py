"""An SDK's `parse` repeats a text or arguments as parsed JSON, and users store its dumps.

Kept as a wire key, that copy would outlive an edit. So it is rebuilt from the field instead.
"""

from typing import Any

from ...model import AssistantMessage, TextBlock, ToolUseBlock
from ..hints import Hint, one_of
from .arguments import compact, parse
from .extras import Extras, N, Node, merge
from .reading import Unread
from .values import Wire

_PLACES = ("parsed", "parsed_output", "parsed_arguments", "function.parsed_arguments")
_OUTER_KEYS = frozenset(place.partition(".")[0] for place in _PLACES)

PARSED = Hint(
    "$parsed",
    (AssistantMessage, TextBlock, ToolUseBlock),
    one_of(*_PLACES),
    "The key that repeats its text or its arguments, parsed.",
)


class ExtrasWithParsed(Extras):
    __slots__ = ()

    def keep(self, node: N, rest: Unread) -> N:
        if rest:
            Extras.keep(self, node, rest)
            if not _OUTER_KEYS.isdisjoint(rest) and type(node) in PARSED.nodes:
                for place in _PLACES:
                    copy = self._copy_at(node, place)
                    if copy is not None and compact(copy) == compact(_parsed_form(node)):
                        self._remove(node, place)
                        return self.set_hint(node, "$parsed", place)
        return node

    def restore(self, wire: Wire, node: Node) -> Wire:
        if node.provider_options and self.format in node.provider_options:
            Extras.restore(self, wire, node)
            if place := node.provider_options[self.format].get("$parsed"):
                outer, _, inner = place.partition(".")
                merge(wire, outer, {inner: _parsed_form(node)} if inner else _parsed_form(node))
        return wire

    def drop_parsed(self, node: Node) -> None:
        """For replies, in which only the SDK can have put it."""
        if self.has(node):
            for place in _PLACES:
                if self._copy_at(node, place) is not None:
                    self._remove(node, place)
            self.drop(node, "$parsed")

    def _copy_at(self, node: Node, place: str) -> Any:
        outer, _, inner = place.partition(".")
        value = self.get(node, outer)
        return value if not inner else value.get(inner) if type(value) is dict else None

    def _remove(self, node: Node, place: str) -> None:
        outer, _, inner = place.partition(".")
        if inner:
            del self.get(node, outer)[inner]
        if not inner or not self.get(node, outer):
            self.drop(node, outer)


def _parsed_form(node: Node) -> Any:
    if type(node) is ToolUseBlock:
        return node.arguments
    blocks = node.content_blocks if type(node) is AssistantMessage else [node]
    text = "".join(block.text for block in blocks if type(block) is TextBlock)
    return parse(text)[0] if text else None
