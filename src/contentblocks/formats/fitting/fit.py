"""The state of one pass over a conversation: what was found, where, and whether to mend it."""

from collections.abc import Callable, Iterator
from functools import cache
from operator import attrgetter
from typing import Any, Literal, TypeVar

from ...model import Conversation, ToolResultBlock
from ...reports import Change, Problem, Severity
from ..wire.extras import Node
from .rules import PAIRING, Rule
from .target import Target

T = TypeVar("T")

Mode = Literal["read", "write", "check", "repair"]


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

    def __init__(
        self, conversation: Conversation, target: Target, mode: Mode, version: str | None = None
    ) -> None:
        self.original = conversation
        self.target = target
        self.mode = mode
        self.version = version
        self.changes: list[Change] = []
        self.problems: list[Problem] = []
        self.at = -1
        """The index of the message in hand, where paths are looked for first."""
        self.marked = False
        """Whether any cache mark was seen."""
        self.nested_marks = 0
        self.has_calls = False
        self.named = False
        """Whether any message names its speaker."""
        self.seen: dict[Any, Any] = {}
        """For rules that depend on what came earlier in the request."""
        self._origins: dict[int, tuple[Any, Any]] = {}
        self._paths: dict[int, str] = {}
        self._indexed = -1
        self._all_indexed = False

    def breaks(
        self, rule: Rule, node: Any, field: str = "", sure: bool = True, **details: Any
    ) -> bool:
        """Record that `node`, or its `field`, breaks `rule`. True where the caller is to mend it."""
        target, mode = self.target, self.mode
        if rule.code in target.tolerates and not (mode == "repair" and rule.code in PAIRING):
            return False
        node = self._origin(node)
        if mode == "read":
            waive(rule, node, target)
            return False
        as_sent = node.provider_options is not None and self._is_waived(rule, node)
        if mode == "check":
            self._add_problem(rule, node, field, sure, as_sent, details)
            return not as_sent
        if mode == "repair":
            if not rule.history or (as_sent and self._severity(rule, sure) != "error"):
                return False
        elif as_sent:
            return False
        assert rule.kind is not None
        message = f"{rule.cause}; {rule.fix}".format(format=target.extras.format, **details)
        self.changes.append(Change(rule.kind, self._path(node) + field, message, rule.code))
        return True

    def report(
        self, rule: Rule, node: Any, field: str = "", sure: bool = True, **details: Any
    ) -> None:
        """Record, for `check`, a problem that the writer leaves as it is."""
        if self.mode == "check" and rule.code not in self.target.tolerates:
            self._add_problem(rule, self._origin(node), field, sure, True, details)

    def edit(self, node: T, **fields: Any) -> T:
        """A copy of `node` with other field values. The caller's objects are never changed."""
        kind: Any = type(node)
        copy: T = kind(*_field_values(kind)(node))
        for name, value in fields.items():
            setattr(copy, name, value)
        return self.derive(copy, node)

    def derive(self, new: T, node: Any) -> T:
        """Note that `new` stands for `node`, so that findings in it get the path of `node`."""
        self._origins[id(new)] = (self._origin(node), new)  # holding `new` keeps its id in use
        return new

    def _origin(self, node: Any) -> Any:
        entry = self._origins.get(id(node))
        return entry[0] if entry else node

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
        if self._indexed != self.at:
            self._indexed = self.at
            self._paths.update(self._paths_in(self.at))
        if id(node) not in self._paths and not self._all_indexed:
            self._all_indexed = True
            for index in range(-1, len(self.original.messages)):
                for key, path in self._paths_in(index):
                    self._paths.setdefault(key, path)
        return self._paths.get(id(node), "")

    def _paths_in(self, index: int) -> Iterator[tuple[int, str]]:
        """The paths in one message; in the tool list for -1."""
        if index < 0:
            for position, tool in enumerate(self.original.tools or ()):
                yield id(tool), f"/tools/{position}"
            return
        message = self.original.messages[index]
        yield id(message), f"/messages/{index}"
        for position, block in enumerate(message.content_blocks):
            path = f"/messages/{index}/content_blocks/{position}"
            yield id(block), path
            if type(block) is ToolResultBlock and type(block.content) is list:
                for inner, part in enumerate(block.content):
                    yield id(part), f"{path}/content/{inner}"


@cache
def _field_values(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*kind.__match_args__)
