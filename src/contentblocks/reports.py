"""What the library tells its caller: changes made, problems found, and errors."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from json.encoder import encode_basestring_ascii
from typing import Any, Literal

from .codes import Code
from .model import Response, ValidationError

ChangeKind = Literal["adapted", "omitted", "lost"]
Severity = Literal["error", "warning"]
Lossy = bool | Collection[Code]
"""Whether losses are allowed, or the codes of those that are."""

_LONGEST_QUOTE = 60
_LOSSES_SHOWN = 5


@dataclass(slots=True)
class Change:
    """One way in which a written body or a repaired history differs from the conversation."""

    kind: ChangeKind
    """`adapted` keeps the meaning, `omitted` meant nothing to the target, `lost` did."""
    path: str
    """A JSON Pointer into the conversation that was given."""
    message: str
    code: Code
    """A stable name for the rule."""

    def __str__(self) -> str:
        return f"{self.path or '/'}: {self.kind}: {self.message}"


@dataclass(slots=True)
class Problem:
    """Something in a conversation that a provider would, or might, refuse."""

    severity: Severity
    """`error` where the provider's rule is sure, else `warning`."""
    path: str
    """A JSON Pointer into the conversation."""
    message: str
    code: Code
    """A stable name for the rule."""
    remedy: str

    def __str__(self) -> str:
        return f"{self.path or '/'}: {self.severity}: {self.message}; {self.remedy}"


class FormatError(ValidationError):
    """A body is not of the named format. `path` points into that body."""


class LossError(ValueError):
    """The target cannot carry something that the model would miss."""

    def __init__(self, changes: list[Change]) -> None:
        super().__init__(changes)
        self.changes = changes
        """The losses."""

    def __str__(self) -> str:
        shown = self.changes[:_LOSSES_SHOWN]  # without the fix after "; ", which was not made
        lines = [f"{change.path}: {change.message.rsplit('; ', 1)[0]}" for change in shown]
        if len(self.changes) > _LOSSES_SHOWN:
            lines.append(f"and {len(self.changes) - _LOSSES_SHOWN} more")
        codes = json.dumps(sorted({change.code for change in self.changes}))
        return "; ".join(lines) + f". Pass lossy=True, or lossy={codes}, to leave that out."


def refuse_losses(changes: list[Change], lossy: Lossy) -> None:
    if lossy and not isinstance(lossy, Collection):
        return
    allowed = [lossy] if isinstance(lossy, str) else lossy or ()
    if losses := [each for each in changes if each.kind == "lost" and each.code not in allowed]:
        raise LossError(losses)


class ProviderError(Exception):
    """The provider sent an error in place of a reply, or in the middle of a stream."""

    def __init__(
        self, error: Any, partial: Response | None = None, status: int | None = None
    ) -> None:
        super().__init__(error)
        self.status = status
        """The HTTP status, where the caller knows it."""
        self.error = error
        """The provider's own error value."""
        self.partial = partial
        """What had arrived before the error."""

    def __str__(self) -> str:
        message = self.error.get("message") if isinstance(self.error, dict) else None
        return f"the provider reported an error: {json.dumps(message or self.error, default=str)}"


def quote(name: str) -> str:
    """A tag, key or id as it may stand in a message: short, and with no control character."""
    return encode_basestring_ascii(
        name if len(name) <= _LONGEST_QUOTE else name[:_LONGEST_QUOTE] + "..."
    )


class BudgetError(ValueError):
    """What must stay is over the budget."""
