"""The state of one pass over a conversation: what was found, where, and whether to mend it."""

from collections.abc import Callable
from functools import cache, lru_cache
from operator import attrgetter, is_
from typing import Any, Literal, TypeVar

from ...model import Conversation, Message, ToolResultBlock
from ...reports import Change, Problem, Severity
from ..wire.extras import Node
from .rules import PAIRING, Rule
from .target import Target

T = TypeVar("T")

Mode = Literal["read", "write", "check", "repair"]

_SHORT_MESSAGE = 32


def waive(rule: Rule, node: Node, target: Target) -> None:
    """Note that a request was read with `rule` broken, so that it is written back as it was."""
    codes = target.extras.get(node, "$as_sent") or []
    if rule.code not in codes:
        target.extras.set_hint(node, "$as_sent", [*codes, rule.code])
        target.pin(node)


class Fit:
    """Rules ask `breaks` before each change, and the mode decides the answer.

    `write` mends all but what was waived, and `check` does the same to see what follows.
    `repair` mends only the history's own faults. `read` mends nothing, and waives what it finds.
    """

    at = -1
    """The index of the message in hand, where paths are looked for first."""
    marked = False
    """Whether any cache mark was seen."""
    nested_marks = 0
    has_calls = False
    named = False
    """Whether any message names its speaker."""
    _paths: dict[int, str] | None = None

    def __init__(
        self, conversation: Conversation, target: Target, mode: Mode, version: str | None = None
    ) -> None:
        self.original = conversation
        self.target = target
        self.mode = mode
        self.version = version
        self.changes: list[Change] = []
        self.problems: list[Problem] = []
        self.seen: dict[Any, Any] = {}
        """For rules that depend on what came earlier in the request."""
        self._origins: dict[int, tuple[Any, Any]] = {}

    def breaks(
        self, rule: Rule, node: Any, field: str = "", sure: bool = True, **details: Any
    ) -> bool:
        """Record that `node`, or its `field`, breaks `rule`. True where the caller is to mend it."""
        target, mode = self.target, self.mode
        if rule.code in target.tolerates and not (mode == "repair" and rule.code in PAIRING):
            return False
        node = self._origin(node)
        if field == "/cache_control" and not getattr(node, "cache_control", None):
            field = ""  # the mark has moved here
        if mode == "read":
            waive(rule, node, target)
            return False
        as_sent = node.provider_options is not None and self._is_waived(rule, node)
        if mode == "write":
            mend = not as_sent
        elif mode == "repair":
            mend = rule.history and not (as_sent and self._severity(rule, sure) != "error")
        else:
            self._add_problem(rule, node, field, sure, as_sent, details)
            return not as_sent
        if mend:
            assert rule.kind is not None
            message = _describe(rule, target.extras.format, *details.items())
            self.changes.append(Change(rule.kind, self._path(node) + field, message, rule.code))
        return mend

    def report(
        self, rule: Rule, node: Any, field: str = "", sure: bool = True, **details: Any
    ) -> None:
        """Record, for `check`, a problem that the writer leaves as it is."""
        if self.mode == "check" and rule.code not in self.target.tolerates:
            self._add_problem(rule, self._origin(node), field, sure, True, details)

    def edit(self, node: T, **fields: Any) -> T:
        """A copy of `node` with other field values. The caller's objects are never changed."""
        copy = shallow_copy(node)
        for name in fields:
            setattr(copy, name, fields[name])
        return self.derive(copy, node)

    def with_blocks(self, message: Message, blocks: list[Any]) -> Message:
        """`message` with these blocks: itself where they are the ones that it has."""
        given = message.content_blocks
        if len(blocks) == len(given) and all(map(is_, blocks, given)):
            return message
        return self.edit(message, content_blocks=blocks)

    def derive(self, new: T, node: Any) -> T:
        """Note that `new` stands for `node`, so that findings in it get the path of `node`."""
        # Holding `new` keeps its id from being used again.
        self._origins[id(new)] = (self._origin(node), new)
        return new

    def path_of(self, node: Any) -> str:
        """Where in the original a node of the fitted conversation came from."""
        return self._path(self._origin(node))

    def _origin(self, node: Any) -> Any:
        derived = self._origins.get(id(node))
        return derived[0] if derived else node

    def _is_waived(self, rule: Rule, node: Node) -> bool:
        target = self.target
        if rule.code not in (target.extras.get(node, "$as_sent") or ()):
            return False
        model_unknown = target.extras.get(node, "$model") is None
        return target.is_pinned(node) or (model_unknown and not rule.per_model)

    def _severity(self, rule: Rule, sure: bool) -> Severity | None:
        severity = self.target.severities.get(rule.code, rule.severity)
        return severity if sure or severity is None else "warning"

    def _add_problem(
        self, rule: Rule, node: Any, field: str, sure: bool, sent: bool, details: dict[str, Any]
    ) -> None:
        severity = self._severity(rule, sure)
        if rule.kind == "lost" and not sent:
            severity = severity or "warning"
        if severity is None:
            return
        if rule.kind is None:
            remedy = rule.fix
        elif rule.history:
            remedy = f"run repair: {rule.fix}"
        elif sent:
            remedy = "it is written as it was read, so change it in the conversation"
        else:  # the provider never sees it
            severity = "warning"
            when = "write_request with lossy=True" if rule.kind == "lost" else "write_request"
            remedy = f"{when} deals with it: {rule.fix}"
        details["format"] = self.target.extras.format
        cause, remedy = rule.cause.format(**details), remedy.format(**details)
        self.problems.append(Problem(severity, self._path(node) + field, cause, rule.code, remedy))

    def _path(self, node: Any) -> str:
        """Paths are found by identity, and only once something has to be reported."""
        if node is self.original:
            return ""
        if self.at >= 0:
            blocks = self.original.messages[self.at].content_blocks
            for position, block in enumerate(blocks if len(blocks) < _SHORT_MESSAGE else ()):
                if block is node:
                    return f"/messages/{self.at}/content_blocks/{position}"
        if self._paths is None:
            self._paths = _all_paths(self.original)
        return self._paths.get(id(node), "")


def _all_paths(conversation: Conversation) -> dict[int, str]:
    paths = {id(tool): f"/tools/{index}" for index, tool in enumerate(conversation.tools or ())}
    for index, message in enumerate(conversation.messages):
        paths[id(message)] = start = f"/messages/{index}"
        for position, block in enumerate(message.content_blocks):
            paths[id(block)] = path = f"{start}/content_blocks/{position}"
            if type(block) is ToolResultBlock and type(block.content) is list:
                for inner, part in enumerate(block.content):
                    paths[id(part)] = f"{path}/content/{inner}"
    return paths


@lru_cache(maxsize=512)
def _describe(rule: Rule, format: str, *details: tuple[str, Any]) -> str:
    return f"{rule.cause}; {rule.fix}".format(format=format, **dict(details))


def shallow_copy(node: T) -> T:
    """Several times faster than `dataclasses.replace`."""
    kind: Any = type(node)
    copy: T = kind(*_field_values(kind)(node))
    return copy


@cache
def _field_values(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*kind.__match_args__)
