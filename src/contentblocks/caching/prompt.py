"""A request as the provider's cache sees it: a row of pieces, each with the key of its prefix."""

import json
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple

from ..adapt.adapting import run_rules
from ..adapt.state import Adaptation
from ..counting.meter import CountTokens
from ..counting.prompts import meter_for
from ..formats.target import Place, Target
from ..formats.wire.extras import is_hint
from ..formats.wire.values import Wire
from ..model import (
    CacheControl,
    Conversation,
    Message,
    ReasoningBlock,
    ToolResultBlock,
    UserMessage,
)
from .marks import Node
from .policy import Ttl, policy_of
from .settings import SCOPES, Setting, cache_settings

# An automatic cache matches inside a block too, in steps of about 128 tokens.
_STEP_CHARACTERS = 512

_NEVER_SENT = ("cache_control", "provider_options", "issuer", "tool_name")
_BOOKKEEPING = frozenset({"caller", "id", "index", "prefix", "status"})
_DEPTHS = {"tools": 0, "system": 1}
"""The position in `SCOPES` of what a place belongs to. The other places are messages."""

_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


class Sent(NamedTuple):
    """A tool or a block, as the writer sends it."""

    place: Place
    node: Node
    state: Adaptation
    message: Message | None = None
    speaker: str | None = None

    @property
    def path(self) -> str:
        """Where the caller has it. It is looked for only when asked, since few are reported."""
        return self.state.path_of(self.node) or self.state.path_of(self.message)

    @property
    def ttl(self) -> Ttl | None:
        """The lifetime of its mark, or of one inside it."""
        marks = marks_on(self.node)
        return (marks[0].ttl or "5m") if marks else None


class Piece(NamedTuple):
    sent: Sent
    content: Wire
    key: int
    """Equal in two requests where all up to here is equal."""
    end: int
    """The tokens up to here, this piece included."""


class Prompt(NamedTuple):
    conversation: Conversation
    target: Target
    pieces: list[Piece]
    marks: dict[int, Ttl]
    """By the index of the piece, in order."""
    settings: list[Setting]
    minimum: float

    def tokens_to(self, index: int) -> int:
        """The size of the prefix that ends with this piece; -1 stands for none."""
        return self.pieces[index].end if index >= 0 else 0

    @property
    def tokens(self) -> int:
        return self.tokens_to(len(self.pieces) - 1)


def marks_on(node: Node) -> list[CacheControl]:
    marks = [node.cache_control] if node.cache_control else []
    if type(node) is ToolResultBlock and type(node.content) is list:
        marks += [part.cache_control for part in node.content if part.cache_control]
    return marks


def sent_nodes(adapted: Conversation, state: Adaptation) -> Iterator[Sent]:
    """What the model is shown, in order."""
    target = state.target
    for tool in adapted.tools or ():
        if not target.is_deferred(tool):
            yield Sent("tools", tool, state)
    users = [index for index, m in enumerate(adapted.messages) if type(m) is UserMessage]
    thinking_from = users[-1] if users and not target.facts.keeps_old_thinking else 0
    for index, message in enumerate(adapted.messages):
        speaker = message.name if target.has_names else None
        for block in message.content_blocks:
            if index >= thinking_from or type(block) is not ReasoningBlock:
                yield Sent(message.role, block, state, message, speaker)


def read_prompt(
    conversation: Conversation, target: Target, count_tokens: CountTokens | None = None
) -> Prompt:
    """`conversation` is valid, and holds no object twice."""
    return PromptReader(target, count_tokens).read(conversation)


class _Measured(NamedTuple):
    node: Node
    """Holding it keeps its id from being used again."""
    content: Wire
    text: str
    tokens: int


class PromptReader:
    """Reads one request with different marks, and measures each of its nodes only once."""

    def __init__(self, target: Target, count_tokens: CountTokens | None = None) -> None:
        self.target = target
        self._meter = meter_for(target, count_tokens)
        self._unseen_options = target.format.keys.content.tags | _BOOKKEEPING
        self._measured: dict[int, _Measured] = {}

    def read(self, conversation: Conversation) -> Prompt:
        target, meter = self.target, self._meter
        state = Adaptation(conversation, target)
        adapted = run_rules(state)
        settings = cache_settings(adapted, target)
        by_scope = [repr([s.value for s in settings if s.scope == scope]) for scope in SCOPES]
        salts = list(accumulate(by_scope))  # A part depends on the settings of those before it.
        in_steps = policy_of(target).style == "automatic"
        pieces: list[Piece] = []
        key, start, depth = 0, round(meter.rates.tools) if adapted.tools else 0, 0
        for sent in sent_nodes(adapted, state):
            depth = max(depth, _DEPTHS.get(sent.place, 2))
            _, content, text, size = self._measured.get(id(sent.node)) or self._measure(sent.node)
            if in_steps:
                for at in range(0, len(text), _STEP_CHARACTERS):
                    step = text[at : at + _STEP_CHARACTERS]
                    key = hash((key, salts[depth], sent.place, sent.speaker, step))
                    end = start + size * (at + len(step)) // len(text)
                    pieces.append(Piece(sent, content, key, end))
            else:
                key = hash((key, salts[depth], sent.place, sent.speaker, text))
                pieces.append(Piece(sent, content, key, start + size))
            start += size
        marks = {} if in_steps else _marks(pieces, adapted, target)
        return Prompt(adapted, target, pieces, marks, settings, meter.minimum)

    def note_copy(self, copy: Node, original: Node) -> None:
        """`copy` differs from `original` only in its marks."""
        if known := self._measured.get(id(original)):
            self._measured[id(copy)] = _Measured(copy, known.content, known.text, known.tokens)

    def _measure(self, node: Node) -> _Measured:
        content = self._content(node.to_dict())
        measured = _Measured(node, content, _encode(content), self._meter.size(node))
        self._measured[id(node)] = measured
        return measured

    def _content(self, data: Any) -> Wire:
        """The JSON form of a node, less what is not sent or is only a way of spelling it."""
        content = {name: value for name, value in data.items() if name not in _NEVER_SENT}
        if not self.target.text_arguments:
            content.pop("raw_arguments", None)
        if data["type"] == "tool_result":
            parts = data["content"]
            parts = [{"type": "text", "text": parts}] if type(parts) is str else parts
            content["content"] = [self._content(part) for part in parts]
            content["is_error"] = content.pop("is_error", False)
        if options := data.get("provider_options", {}).get(self.target.name):
            names = sorted(k for k in options if not is_hint(k) and k not in self._unseen_options)
            if said := {name: options[name] for name in names if options[name] is not None}:
                content["provider_options"] = said
        return content


def _marks(pieces: list[Piece], adapted: Conversation, target: Target) -> dict[int, Ttl]:
    marks: dict[int, Ttl] = {
        index: ttl for index, piece in enumerate(pieces) if (ttl := piece.sent.ttl)
    }
    if policy_of(target).style == "marks" and (automatic := target.automatic_ttl(adapted)):
        able = [i for i, p in enumerate(pieces) if target.can_mark(p.sent.node, p.sent.place)]
        marks.update(dict.fromkeys(able[-1:], "1h" if automatic == "1h" else "5m"))
    return marks
