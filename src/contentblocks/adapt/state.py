"""The state of one adaptation: the request so far, what was found, and where each node came from."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import attrgetter, is_
from typing import Any, TypeVar

from ..formats.target import Target
from ..formats.tuning import Given
from ..formats.wire.extras import Node
from ..formats.wire.marks import Markable
from ..formats.wire.values import Wire
from ..model import ContentBlock, Conversation, Message, TextBlock, ToolResultBlock
from .as_sent import AsSent
from .findings import Finding, severity_of
from .intake import additions_of
from .rules import Rule

T = TypeVar("T")

_SHORT_MESSAGE = 32


class Adaptation:
    """Rules ask `breaks` before each change, and make it on a copy from `edit`."""

    def __init__(
        self, conversation: Conversation, target: Target, as_sent: AsSent | None = None
    ) -> None:
        self.original = conversation
        self.history = conversation.messages
        """All of the messages, also where `original` is an excerpt."""
        self.target = target
        self.request = Conversation([])
        """The result. While a rule is given a message, this holds the turns before it."""
        self.findings: list[Finding] = []
        self.notes: dict[str, Any] = {}
        """For rules that depend on what came earlier in the request."""
        self.sources_of_settings: dict[str, Given] = {}
        """By name, where each setting was given that has crossed over to the target's keys."""
        self.at = -1
        """The index of the message in hand, where paths are looked for first."""
        self.aside: list[Any] = []
        """Media that is on its way to a user turn."""
        self.opening = 0
        """How many system messages open the request."""
        self.argument_names: dict[str, dict[str, str]] = {}
        """By tool, the names under which the target knows those that it does not take."""
        self.reasoning_places: dict[int, int] = {}
        """By identity, how many calls of the message in hand go before a reasoning block."""
        self.images = 0
        self.call_count = 0
        self.call_ranks: dict[str, int] = {}
        """By id, which call had it first, from 1."""
        self.orphans: list[str] = []
        """The ids of the results that found no open call."""
        self.file_names: dict[str, int] = {}
        """Those that are taken, where they must differ, each with how often it was asked for."""
        self.nested_marks = 0
        self.has_marks = False
        self._origins: dict[int, tuple[Any, Any]] = {}
        self._paths: dict[int, str] = {}
        self._messages_with_paths = 0
        self._as_sent = as_sent

    def breaks(
        self, rule: Rule, node: Node, field: str = "", sure: bool = True, **details: Any
    ) -> bool:
        """Record that `node`, or its `field`, breaks `rule`. True where the caller is to mend it."""
        if rule.code in self.target.tolerates:
            return False
        if node is self.request or id(node) in self._origins:
            node = self.origin_of(node)
        if field == "/cache_control" and not getattr(node, "cache_control", None):
            field = ""  # the mark has moved here
        mend = rule.kind is not None
        if mend and node.provider_options and not rule.firm:
            mend = not self._passes_as_sent(rule, node, field, sure)
        path = field if node is self.original else self._path(node) + field
        self.findings.append(Finding(rule, node, field, path, details, sure, mend))
        return mend

    def report(self, rule: Rule, node: Markable, **details: Any) -> None:
        """Record a broken rule that is not to be mended here."""
        if self.breaks(rule, node, **details):
            self.findings[-1].is_mended = False

    def apply_own_rules(self, node: Any, kind: type | None = None) -> Any:
        """`node` after the target's own rules for `kind` or its class; None if one leaves it out."""
        for rule in self.target.rules.get(kind or type(node), ()):
            if (node := rule(node, self)) is None:
                break
        return node

    def edit(self, node: T, **fields: Any) -> T:
        """A copy of `node` with other field values. The caller's objects are never changed."""
        copy = shallow_copy(node)
        if self.target.is_for_storage or self.target.keeps_own_data:
            fields = additions_of(node) | fields
        for name in fields:
            setattr(copy, name, fields[name])
        return self.derive(copy, node)

    def with_options(
        self, conversation: Conversation, options: dict[str, Wire] | None
    ) -> Conversation:
        copy = Conversation(
            conversation.messages, conversation.tools, conversation.settings, options
        )
        return self.derive(copy, conversation)

    def with_option(self, node: T, key: str, value: Any) -> T:
        """A copy of `node` in which one of the target's own options has this value."""
        name, options = self.target.name, getattr(node, "provider_options", None) or {}
        own = options.get(name, {}) | {key: value}
        return self.edit(node, provider_options=options | {name: own})

    def without_options(self, node: T, *keys: str) -> T:
        """A copy of `node` that lacks these of the target's own options."""
        name, options = self.target.name, getattr(node, "provider_options", None) or {}
        dropped = set(keys)
        kept = {key: value for key, value in options.get(name, {}).items() if key not in dropped}
        others = {format: value for format, value in options.items() if format != name}
        return self.edit(node, provider_options=(others | {name: kept} if kept else others) or None)

    def with_blocks(self, message: Message, blocks: Sequence[ContentBlock]) -> Message:
        """`message` with these blocks: itself where they are the ones that it has."""
        given = message.content_blocks
        if len(blocks) == len(given) and all(map(is_, blocks, given)):
            return message
        return self.edit(message, content_blocks=blocks)

    def derive(self, new: T, node: Any) -> T:
        """Note that `new` stands for `node`, so that findings in it get the path of `node`."""
        # Holding `new` keeps its id from being used again.
        self._origins[id(new)] = (self.origin_of(node), new)
        return new

    def take_over(self, other: "Adaptation") -> None:
        """What another has found and changed in the same tools."""
        self.findings += other.findings
        self._origins.update(other._origins)
        self.argument_names, self.has_marks = other.argument_names, other.has_marks

    def path_of(self, node: Any) -> str:
        """Where in the original a node of the adapted conversation came from."""
        return self._path(self.origin_of(node))

    def origin_of(self, node: Any) -> Any:
        """The node of the original that `node` stands for."""
        derived = self._origins.get(id(node))
        return derived[0] if derived else self.original if node is self.request else node

    def _passes_as_sent(self, rule: Rule, node: Node, field: str, sure: bool) -> bool:
        target = self.target
        if target.name not in node.provider_options:
            return False
        if not target.forgives_errors and severity_of(rule, sure, target) == "error":
            return False
        self._as_sent = self._as_sent or AsSent(self.original, target)
        return self._as_sent.covers(rule, node, field)

    def _path(self, node: Node) -> str:
        """Paths are found by identity, and only once something has to be reported."""
        if node is self.original:
            return ""
        if self.at >= 0:
            message = self.original.messages[self.at]
            for position, block in enumerate(message.content_blocks[:_SHORT_MESSAGE]):
                if block is node:
                    return f"/messages/{self.at}/content_blocks/{position}"
            if message is node:
                return f"/messages/{self.at}"
        if not self._paths:
            for index, tool in enumerate(self.original.tools or ()):
                self._paths[id(tool)] = f"/tools/{index}"
        messages = self.original.messages
        while id(node) not in self._paths and self._messages_with_paths < len(messages):
            index = self._messages_with_paths
            self._paths[id(messages[index])] = path = f"/messages/{index}"
            self._note_paths(messages[index].content_blocks, path + "/content_blocks")
            self._messages_with_paths += 1
        return self._paths.get(id(node), "")

    def _note_paths(self, nodes: Sequence[Node], start: str) -> None:
        for index, node in enumerate(nodes):
            self._paths[id(node)] = path = f"{start}/{index}"
            if type(node) is ToolResultBlock and type(node.content) is list:
                self._note_paths(node.content, path + "/content")
            elif type(node) is TextBlock and node.citations:
                self._note_paths(node.citations, path + "/citations")


def shallow_copy(node: T) -> T:
    """Of the positional fields. Several times faster than `dataclasses.replace`."""
    kind: type = type(node)
    copy: T = kind(*_field_values(kind)(node))
    return copy


@cache
def _field_values(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*kind.__match_args__)
