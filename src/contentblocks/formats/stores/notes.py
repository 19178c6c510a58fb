"""Our note on a stored message. It holds the fields that the store has no place for."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import Any

from ...model import (
    ContentBlock,
    FileIdSource,
    Message,
    ReasoningBlock,
    TextBlock,
    ToolResultBlock,
    ValidationError,
)
from ..wire.arguments import compact, parse
from ..wire.call_ids import digest
from ..wire.extras import N, Node, is_hint
from ..wire.reading import Unread, WrongValue
from ..wire.texts import split_text
from ..wire.values import Wire, is_void

OURS = "contentblocks"
"""The key of the note, in a place that the store never sends to a provider."""
_TO_NOTE = "$note"

_FIELDS = (
    *("id", "name", "citations", "media_type", "detail", "filename", "signature", "issuer"),
    *("redacted", "tool_name", "is_error", "cache_control", "metadata", "provider_options"),
)


def to_be_noted(block: N, **values: Any) -> N:
    """For a rule: have the writer note these with a block that the rule has made."""
    block.provider_options = (block.provider_options or {}) | {OURS: {_TO_NOTE: values}}
    return block


class Note:
    """Collects what is written of one message, to note the rest."""

    def __init__(self, format: str) -> None:
        self._format = format
        self._held: dict[int, Collection[str]] = {}
        self._more: dict[int, Wire] = {}

    def holds(self, node: Node, fields: Collection[str]) -> None:
        """The wire has these fields of `node`."""
        self._held[id(node)] = (*self._held.get(id(node), ()), *fields)

    def add(self, block: ContentBlock, **values: Any) -> None:
        self._more.setdefault(id(block), {}).update(values)

    def text_for(self, result: ToolResultBlock) -> str:
        """A JSON result, or one of several texts, as the one string that a store takes."""
        if result.result is not None and not result.content:
            self.add(result, json=True)
            return compact(result.result)
        if isinstance(result.content, str):
            return result.content
        texts = [part.as_text() or "" for part in result.content]
        self.add(result, lengths=[len(text) + 1 for text in texts])
        return "\n".join(texts)

    def of(self, message: Message) -> Wire:
        """Empty if the wire has it all. Blocks are noted by their position."""
        note, blocks = self._fields_left(message), {}
        for index, block in enumerate(_flat(message.content_blocks)):
            if left := self._fields_left(block) | self._more.get(id(block), {}):
                blocks[str(index)] = {"type": block.type, **left}
        return note | {"blocks": blocks} if blocks else note

    def _fields_left(self, node: Node) -> Wire:
        left, held = {}, self._held.get(id(node), ())
        for name in _fields_of(type(node)):
            value = getattr(node, name)
            if value is None or name in held:
                continue
            if name == "provider_options":
                value = foreign_options(node, self._format)
            elif name == "citations":
                value = [citation.to_dict() for citation in value]
            elif name == "cache_control":
                value = value.to_dict()
            if value is not None:
                left[name] = value
        if node.provider_options:
            left |= node.provider_options.get(OURS, {}).get(_TO_NOTE, {})
        source = getattr(node, "source", None)
        if type(source) is FileIdSource and source.issuer and "file_issuer" not in held:
            left["file_issuer"] = source.issuer
        return left


@cache
def _fields_of(kind: type) -> tuple[str, ...]:
    """A call's id and name are always on the wire, unlike a message's."""
    names = _FIELDS if hasattr(kind, "content_blocks") else _FIELDS[2:]
    return tuple(name for name in names if hasattr(kind, name))


def _flat(blocks: Sequence[ContentBlock]) -> Iterator[Any]:
    for block in blocks:
        yield block
        if type(block) is ToolResultBlock and type(block.content) is list:
            yield from block.content


def take_note(message: Message, holder: Unread) -> None:
    """Give `message` what its note holds. A note that an edit has outdated stays unread."""
    note = holder.get(OURS)
    if type(note) is not dict or type(noted := note.get("blocks", {})) is not dict:
        return
    if not all(type(each) is dict for each in noted.values()):
        return
    try:
        plain: Wire = dict(message.to_dict())
        blocks = plain["content_blocks"]
        found = _apply(blocks, noted)
        if found == len(noted):
            fields = {name: note[name] for name in note if name != "blocks"}
            read = type(message).from_dict(_merged(plain, fields) | {"content_blocks": blocks})
            kind: type = type(message)
            for name in (*_fields_of(kind), "content_blocks"):
                setattr(message, name, getattr(read, name))
            del holder[OURS]
    except ValidationError as error:
        raise WrongValue(holder.source, OURS, f"the note is damaged: {error}") from None


def _apply(blocks: list[Wire], noted: Wire, start: int = 0) -> int:
    """Returns how many of the notes have found their block."""
    found, index = 0, start
    for block in blocks:
        note = dict(noted.get(str(index), {}))
        if note.get("type") == block["type"] or _is_renamed(block, note):
            found += 1
        else:
            note = {}
        index += 1
        spelled_as = note.pop("json", None)
        _restore_content(block, note, spelled_as is True)
        if block["type"] == "tool_result" and type(parts := block["content"]) is list:
            found += _apply(parts, noted, index)
            index += len(parts)
            if (
                spelled_as == "first"
                and parts
                and (value := _json_in(parts[0].get("text"))) is not None
            ):
                block.update(content=parts[1:], result=value)
        _restore_fields(block, note)
    return found


def _json_in(text: Any) -> Any:
    return parse(text)[0] if type(text) is str and text else None


def _restore_fields(block: Wire, note: Wire) -> None:
    """A text that stands for another block stays a text once it is edited."""
    original, proof = note.pop("original", None), note.pop("digest", None)
    if type(original) is dict and proof == digest(block.get("text", "")):
        block.clear()
        block.update(original)
        return
    if "file_issuer" in note and type(block.get("source")) is dict:
        block["source"]["issuer"] = note.pop("file_issuer")
    block.update(_merged(block, note))
    if "issuer" in note and note["issuer"] is None:  # It is not that of the message's provider.
        del block["issuer"]


def _is_renamed(block: Wire, note: Wire) -> bool:
    """A provider's own block is read with the store's prefix, and the note has the true one."""
    prefix, _, name = block["type"].partition(".")
    return bool(prefix and name) and name in (
        note.get("type"),
        str(note.get("type")).partition(".")[2],
    )


def _restore_content(block: Wire, note: Wire, is_json: bool) -> None:
    lengths, text = note.pop("lengths", None), block.get("content")
    if note.pop("string", None) and type(text) is list and len(text) == 1 and len(text[0]) == 2:
        block["content"] = text[0].get("text", text)
    if type(text) is not str:
        return
    if is_json and (value := _json_in(text)) is not None:
        block.update(content="", result=value)
    elif type(lengths) is list and all(type(length) is int for length in lengths):
        pieces = split_text(text + "\n", lengths) if lengths or text else []
        block["content"] = [TextBlock(piece[:-1]).to_dict() for piece in pieces]


def _merged(node: Wire, fields: Wire) -> Wire:
    options = fields.get("provider_options")
    if type(options) is not dict:
        return node | fields
    merged = dict(options)
    for format, own in node.get("provider_options", {}).items():
        merged[format] = merged[format] | own if type(merged.get(format)) is dict else own
    return node | fields | {"provider_options": merged}


def foreign_options(node: Node, own_format: str) -> Wire | None:
    """Other formats' options, less those that only say how something was spelled."""
    is_fragile = type(node) is ReasoningBlock or hasattr(node, "type_name")
    return {
        format: kept
        for format, options in (node.provider_options or {}).items()
        if format != own_format and (is_fragile or says_something(options))
        if (kept := {key: options[key] for key in options if key not in ("$sent", _TO_NOTE)})
    } or None


def says_something(options: Wire) -> bool:
    return any(
        not is_void(value) and (type(value) is dict or not is_hint(key))
        for key, value in options.items()
    )
