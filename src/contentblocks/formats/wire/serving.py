"""What all formats share in writing replies, streams and errors for their clients."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from ...model import (
    Citation,
    ContentBlock,
    Conversation,
    OtherBlock,
    ReasoningBlock,
    RefusalBlock,
    Response,
    TextBlock,
    ToolUseBlock,
    Usage,
)
from ..target import Target
from .arguments import arguments_text
from .framing import named_by_type
from .media import Media
from .values import Wire


class Failure(NamedTuple):
    """An error in no format's words."""

    status: int
    message: str
    code: str | None = None
    """The provider's own, if it gave one."""
    is_too_long: bool = False
    """The prompt is over the context window, to which agents react by shortening it."""

    @property
    def usual_status(self) -> int:
        """Only Anthropic has 529, for a server that is overloaded."""
        return 503 if self.status == 529 else self.status


class Counts(NamedTuple):
    """Usage with every count given, and no part larger than its whole."""

    input: int
    output: int
    cache_read: int
    cache_write: int
    reasoning: int

    @property
    def uncached(self) -> int:
        return self.input - self.cache_read - self.cache_write


def counts_of(usage: Usage | None) -> Counts:
    if usage is None:
        return Counts(0, 0, 0, 0, 0)
    read, written = usage.cache_read_tokens or 0, usage.cache_write_tokens or 0
    reasoning = usage.reasoning_tokens or 0
    given = read + written if usage.input_tokens is None else usage.input_tokens
    output = reasoning if usage.output_tokens is None else usage.output_tokens
    read = min(read, given)
    return Counts(given, output, read, min(written, given - read), min(reasoning, output))


class Part:
    """One block while it is streamed."""

    __slots__ = ("block", "index", "kind", "wire")

    def __init__(self, block: Any) -> None:
        self.block = block
        """It may lack its text until it is closed, and its signature and citations too."""
        self.kind: type = type(block)
        self.index = 0
        self.wire: Any = None
        """The writer's own note on it, as is `index`."""


class ReplyWriter(ABC):
    """Writes one reply, whole or as events. It is given only blocks that it takes."""

    media_type = "text/event-stream"
    reasons: ClassVar[Mapping[str, str]]
    """Its words for `stop`, `length`, `tool_use` and `content_filter`."""
    own_reasons: ClassVar[Collection[str]] = ()
    has_refusals = False
    has_text_arguments = False
    """Arguments need not be an object, and a call may hold free text."""
    has_plain_ids = False
    """A call's id has only letters, digits, `_` and `-`."""
    streams_arguments = True
    interleaves_calls = False
    keeps_order = True
    """Whether a reply's reasoning keeps its place among the texts and calls."""
    signs_whole_text = True
    """Whether a signature comes back in one block with all the text that was streamed before it."""
    carries_unsigned = True
    """Whether reasoning without a signature is given a carrier too, to name its issuer."""

    def __init__(
        self, target: Target, reply_id: str, model: str, request: Conversation | None
    ) -> None:
        self.target, self.id, self.model, self.request = target, reply_id, model, request

    def takes_media(self, block: Media) -> bool:
        return False

    def takes_citation(self, citation: Citation) -> bool:
        return citation.url is not None or self.target.extras.has(citation)

    def takes_other(self, block: OtherBlock) -> bool:
        return block.type.startswith(self.target.extras.prefix)

    def reshapes(self, name: str) -> bool:
        """Whether `as_declared` needs all the arguments of a call of this tool."""
        return False

    def as_declared(self, call: ToolUseBlock, is_free_text: bool) -> ToolUseBlock:
        """The call in the form that the client gave its tool, which the back end may lack."""
        return call

    @abstractmethod
    def body(self, response: Response) -> Wire:
        """Its finish reason is in this format's words already, as it is for `end`."""

    @abstractmethod
    def start(self, usage: Usage | None) -> list[Wire]: ...

    def open(self, part: Part) -> list[Wire]:
        return []

    @abstractmethod
    def extend(self, part: Part, text: str) -> Wire: ...

    @abstractmethod
    def close(self, part: Part) -> list[Wire]: ...

    def whole(self, block: ContentBlock) -> list[Wire]:
        part, text = Part(block), self.streamed_text(block)
        return [*self.open(part), *([self.extend(part, text)] if text else []), *self.close(part)]

    def streamed_text(self, block: ContentBlock) -> str:
        if type(block) is ToolUseBlock and self.streams_arguments:
            is_free_text = type(block.arguments) is str and self.target.extras.get(block, "$custom")
            return block.arguments if is_free_text else arguments_text(block, self.target.extras)
        return block.text if isinstance(block, (TextBlock, ReasoningBlock, RefusalBlock)) else ""

    @abstractmethod
    def end(self, response: Response) -> list[Wire]: ...

    def end_passed_on(self, response: Response) -> list[Wire]:
        """What follows a stream of this format whose events were passed on as they came."""
        return []

    def fail(self, failure: Failure) -> list[Wire]:
        return [self.error_event(failure)]

    @staticmethod
    @abstractmethod
    def error(failure: Failure) -> tuple[int, Wire]:
        """The status and the body."""

    @classmethod
    def error_event(cls, failure: Failure) -> Wire:
        return cls.error(failure)[1]

    @staticmethod
    def encode(event: Wire) -> bytes:
        return named_by_type(event)


def word_for(status: int, words: Mapping[int, str]) -> str:
    """`words` has 400 and 500, which stand for the statuses that it lacks."""
    return words.get(status) or words[400 if status < 500 else 500]


def spans_in(texts: Sequence[TextBlock]) -> list[tuple[Citation, int, int]]:
    """Each citation with its span in the joined text. One without a span backs all of its block."""
    spans, offset = [], 0
    for block in texts:
        for citation in block.citations or ():
            end = len(block.text) if citation.end is None else citation.end
            spans.append((citation, offset + (citation.start or 0), offset + end))
        offset += len(block.text)
    return spans
