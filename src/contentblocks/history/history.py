"""A conversation that only grows, and is written again after each turn."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, Self, overload

from ..adapt.adapting import adapt
from ..adapt.findings import Finding, as_changes
from ..adapt.intake import restore_own_data, take_in
from ..caching.marks import Stamps, restamped
from ..caching.planner import Planner
from ..caching.policy import Ttl
from ..counting.meter import CountTokens
from ..counting.prompts import Sizes
from ..formats.registry import FormatName, target_for
from ..formats.target import Target
from ..model import Conversation, Message, Unknown, Usage, ValidationError, checked_copy
from ..reports import Change, Lossy, refuse_losses
from ..trimming import Summary, trim_sized
from .encoding import encoded
from .lines import read_lines
from .writer import Writer

_MOST_TARGETS = 8


class History:
    """A conversation that only grows, so that a turn costs only what is new.

    It keeps copies of what it is given, and gives out copies. One thread uses it at a time.
    """

    def __init__(self, conversation: Conversation | None = None) -> None:
        self.torn: str | None = None
        """After `resume`: what there was of a last line that a crash had torn."""
        self._line_start = ""
        self._stored: int | None = None
        """How many messages `new_lines` has given; None until it has given the conversation."""
        self._own(Conversation([]) if conversation is None else conversation)

    @classmethod
    def resume(
        cls, lines: str | bytes | Iterable[str | bytes], *, unknown: Unknown = "refuse"
    ) -> Self:
        """The history that gave these `new_lines`: a file, its content, or a store's rows in order."""
        resumed = read_lines(lines, unknown)
        history = cls(resumed.conversation)
        history.torn = resumed.torn
        history._line_start = "\n" if resumed.lacks_line_end else ""
        if resumed.torn is None:
            history._stored = len(history)
        return history

    @property
    def conversation(self) -> Conversation:
        return checked_copy(self._whole, "Conversation")

    def __len__(self) -> int:
        return len(self._whole.messages)

    def __getstate__(self) -> dict[str, Any]:
        """A copy, or a pickle, shares nothing and starts without what was written."""
        fields = {name: getattr(self, name) for name in ("torn", "_line_start", "_stored")}
        return {"conversation": self.conversation, "fields": fields}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._own(state["conversation"])
        vars(self).update(state["fields"])

    @overload
    def __getitem__(self, index: int) -> Message: ...
    @overload
    def __getitem__(self, index: slice) -> list[Message]: ...
    def __getitem__(self, index: int | slice) -> Message | list[Message]:
        if isinstance(index, slice):
            return [checked_copy(message, "Message") for message in self._whole.messages[index]]
        return checked_copy(self._whole.messages[index], "Message")

    def __iter__(self) -> Iterator[Message]:
        return (checked_copy(message, "Message") for message in self._whole.messages)

    def __reversed__(self) -> Iterator[Message]:
        return (checked_copy(message, "Message") for message in reversed(self._whole.messages))

    def append(self, message: Message) -> None:
        place = len(self._core.messages)
        try:
            core, left_out = take_in(message, "Message")
        except ValidationError as error:
            path = f"/messages/{place}{error.path}"
            raise ValidationError(error.message, path, error.code) from None
        self._whole.messages.append(core if core == message else checked_copy(message, "Message"))
        self._core.messages.append(core)
        for finding in left_out:
            finding.path = f"/messages/{place}{finding.path}"
        self._left_out += left_out

    def write(
        self,
        format: FormatName,
        *,
        model: str | None = None,
        vendor: str | None = None,
        cache: Ttl | None = None,
        pause: float = 0,
        lossy: Lossy = False,
        version: str | None = None,
    ) -> tuple[bytes, list[Change]]:
        """What `write_request` gives, with the body as JSON bytes.

        With `cache`, the marks are those of `apply_breakpoints` for that `ttl` and this `pause`.
        """
        target = target_for(self._core, format, model, vendor, version)
        writer = self._writers.pop(target, None) or Writer(self._core, target)
        writer.update()
        stamps = {} if cache is None else Planner(writer.layout, cache, pause, None).edits()
        if target.format.is_appendable:
            data, changes = writer.write(stamps)
        else:
            data, changes = self._written_whole(stamps, target)
        if len(self._writers) == _MOST_TARGETS:
            del self._writers[next(iter(self._writers))]
        self._writers[target] = writer  # Only now, so that one which has raised is not used again.
        if writer.has_losses or not target.format.is_appendable:
            refuse_losses(changes, lossy)
        return data, as_changes(self._left_out, target) + changes if self._left_out else changes

    def count_tokens(
        self,
        format: FormatName,
        *,
        model: str | None = None,
        vendor: str | None = None,
        tokenizer: CountTokens | None = None,
        usage: Usage | None = None,
    ) -> int:
        """As the function of this name."""
        return self._sized(target_for(self._core, format, model, vendor), tokenizer).total(usage)

    def trim(
        self,
        budget: int | None,
        format: FormatName,
        *,
        model: str | None = None,
        vendor: str | None = None,
        tokenizer: CountTokens | None = None,
        summary: Summary | None = None,
    ) -> list[Message]:
        """As the function of this name, in place. It returns what it removed."""
        sizes = self._sized(target_for(self._core, format, model, vendor), tokenizer)
        kept, removed = trim_sized(sizes, budget, summary)
        if removed:
            self._own(replace(self._whole, messages=kept))
        return removed

    def new_lines(self) -> list[str]:
        """The JSON lines to append to a store: one for each message since the last call.

        At first, and after a trim, there is one line with the whole conversation.
        """
        new = [self._whole] if self._stored is None else self._whole.messages[self._stored :]
        lines = [each.to_json() + "\n" for each in new]
        if lines:
            lines[0], self._line_start = self._line_start + lines[0], ""
        self._stored = len(self)
        return lines

    def _own(self, conversation: Conversation) -> None:
        """Writers see a copy without the application's own fields, where there are any."""
        self._left_out: list[Finding]
        self._core, self._left_out = take_in(conversation)
        whole = (
            self._core if self._core == conversation else checked_copy(conversation, "Conversation")
        )
        self._whole = replace(whole, messages=list(whole.messages))
        self._stored = None
        self._writers: dict[Target, Writer] = {}
        self._sizes: tuple[CountTokens | None, Sizes] | None = None

    def _sized(self, target: Target, tokenizer: CountTokens | None) -> Sizes:
        if self._sizes is None or (self._sizes[0], self._sizes[1].target) != (tokenizer, target):
            self._sizes = tokenizer, Sizes(self._whole, target, tokenizer)
        self._sizes[1].update()
        return self._sizes[1]

    def _written_whole(self, stamps: Stamps, target: Target) -> tuple[bytes, list[Change]]:
        copy = checked_copy(restamped(self._core, stamps), "Conversation")
        if target.keeps_own_data:
            restore_own_data(copy, self._whole)
        request, findings = adapt(copy, target)
        return encoded(target.format.write_request(request, target)), as_changes(findings, target)
