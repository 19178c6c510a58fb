"""Converse's content blocks, both ways. A block has no tag: its one key says what it is."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ...model import (
    Base64Source,
    Citation,
    FileBlock,
    ImageBlock,
    OtherBlock,
    ReasoningBlock,
    Source,
    TextBlock,
    TextSource,
    ToolResultBlock,
    ToolUseBlock,
    UrlSource,
)
from ..wire.arguments import compact, parse
from ..wire.extras import Other, present
from ..wire.marks import Markable, is_mark, take_mark, write_mark
from ..wire.media import TYPE_OF_EXTENSION, Media
from ..wire.reading import (
    Unread,
    WrongValue,
    maybe,
    maybe_objects,
    need,
    objects,
    payload,
)
from ..wire.texts import lengths_hint, split_text
from ..wire.values import Wire
from .hints import EXTRAS
from .media import FORMAT_OF_TYPE, MEDIA_KINDS, kind_of
from .target import CACHE_POINT, Bedrock

Readers = Mapping[str, Callable[[Unread, str, Bedrock], Any]]
_NOT_CLAUDES = "rsn_"
"""Starts the reasoning that Bedrock encrypts for other models, such as GPT."""


def read_entries(
    entries: list[Wire], readers: Readers, other: type[Other], target: Bedrock
) -> list[Any]:
    """Blocks or tools. A cache point is an entry of its own, and marks the one before it."""
    nodes: list[Markable] = []
    for entry in entries:
        if len(entry) == 1:
            if type(entry.get("text")) is str and "text" in readers:
                nodes.append(TextBlock(entry["text"]))
                continue
            if is_mark(entry, CACHE_POINT) and nodes and not nodes[-1].cache_control:
                take_mark(nodes[-1], Unread(entry), CACHE_POINT, EXTRAS)
                continue
        elif "type" in entry:
            raise WrongValue(
                entry, "type", "a Converse block has no type; this is of another format"
            )
        key = _kind_of(entry)
        rest = Unread(entry)
        node = readers[key](rest, key, target) if key in readers else None
        nodes.append(
            EXTRAS.keep(node, rest) if node else EXTRAS.read_other(other, key, Unread(entry))
        )
    return nodes


def _kind_of(entry: Wire) -> str:
    for key, value in entry.items():
        if value is not None:
            return key
    return "empty"


def write_entries(
    nodes: Sequence[Markable], writers: Mapping[type, Callable[[Any], Wire]]
) -> list[Wire]:
    entries = []
    for node in nodes:
        entry = writers[type(node)](node)
        entries.append(EXTRAS.restore(entry, node) if node.provider_options else entry)
        if node.cache_control:
            entries.append({CACHE_POINT.key: write_mark(node, CACHE_POINT, EXTRAS)})
    return entries


def write_other(node: Any) -> Wire:
    return EXTRAS.write_other(node, tagged=False)


def _read_text(rest: Unread, key: str, target: Bedrock) -> TextBlock:
    return TextBlock(rest.take("text", str) or "")


def _read_guarded(rest: Unread, key: str, target: Bedrock) -> TextBlock | None:
    guarded = maybe(need(rest.source, key, dict), "text", dict)
    if guarded is None:
        return None
    rest.enter(key).enter("text", "text")
    return EXTRAS.set_hint(TextBlock(need(guarded, "text", str)), "$guarded")


def _read_cited(rest: Unread, key: str, target: Bedrock) -> TextBlock | None:
    fields = rest.enter(key)
    parts = fields.take_objects("content")
    if any(len(part) != 1 for part in parts):
        return None
    texts = [need(part, "text", str) for part in parts]
    citations = [_read_citation(item) for item in fields.take_objects("citations")]
    return EXTRAS.set_hint(
        TextBlock("".join(texts), citations or None), "$cited", lengths_hint(texts)
    )


def _write_text(block: TextBlock) -> Wire:
    if not (block.provider_options or block.citations):
        return {"text": block.text}
    if EXTRAS.get(block, "$guarded"):
        return {"guardContent": {"text": {"text": block.text}}}
    if EXTRAS.get(block, "$json") and (parsed := parse(block.text))[1] is not None:
        return {"json": parsed[0]}
    lengths = EXTRAS.get(block, "$cited")
    if lengths is None and not block.citations:
        return {"text": block.text}
    content = [{"text": text} for text in split_text(block.text, lengths)]
    citations = [_write_citation(citation) for citation in block.citations or ()]
    return {"citationsContent": present(content=content or None, citations=citations or None)}


def _read_citation(item: Wire) -> Citation:
    rest = Unread(item)
    url = rest.enter("location").enter("web").take("url", str)
    citation = Citation(url, rest.take("title", str))
    quoted = maybe_objects(item, "sourceContent")
    if quoted and all(list(piece) == ["text"] for piece in quoted):
        texts = [need(piece, "text", str) for piece in rest.pop("sourceContent")]
        citation.cited_text = "".join(texts)
        if len(texts) > 1:
            EXTRAS.set_hint(citation, "$cited", lengths_hint(texts))
    if url is None and (source := rest.take("source", str)) is not None:
        EXTRAS.set_hint(citation, "$source").url = source
    return EXTRAS.keep(EXTRAS.set_hint(citation, "$own"), rest)


def _write_citation(citation: Citation) -> Wire:
    wire = present(title=citation.title)
    if citation.cited_text is not None:
        wire["sourceContent"] = [
            {"text": text}
            for text in split_text(citation.cited_text, EXTRAS.get(citation, "$cited"))
        ]
    if citation.url is not None and EXTRAS.get(citation, "$source"):
        wire["source"] = citation.url
    elif citation.url is not None:
        wire["location"] = {"web": {"url": citation.url}}
    return EXTRAS.restore(wire, citation)


def _media_type(kind: str, format: str) -> str:
    known = "video/3gpp" if format == "three_gp" else TYPE_OF_EXTENSION.get(format)
    if kind == "document":
        is_document = known and not known.startswith(("image/", "video/", "audio/"))
        return str(known) if is_document else f"application/{format}"
    return known if known and known.startswith(kind) else f"{kind}/{format}"


def _read_media(rest: Unread, kind: str, target: Bedrock) -> Media | None:
    need(need(rest.source, kind, dict), "source", dict)
    fields = rest.enter(kind)
    given = fields.enter("source")
    source: Source
    if (data := given.take("bytes", str)) is not None:
        source = Base64Source(data)
    elif (text := given.take("text", str)) is not None:
        source = TextSource(text)
    elif (uri := given.enter("s3Location").take("uri", str)) is not None:
        source = UrlSource(uri)
    else:
        return None
    format = fields.take("format", str)
    if format is None and kind in ("video", "audio"):
        return None
    media_type = None if format is None else _media_type(kind, format)
    block: Media = ImageBlock(source, media_type)
    if kind != "image":
        block = FileBlock(
            source, media_type, fields.take("name", str) if kind == "document" else None
        )
    if format is not None and format != FORMAT_OF_TYPE.get(media_type or ""):
        EXTRAS.set_hint(block, "$format", format)
    return block


def _write_media(block: Media) -> Wire:
    kind, source, format = kind_of(block), block.source, EXTRAS.get(block, "$format")
    if format is None or _media_type(kind, format) != block.media_type:
        format = FORMAT_OF_TYPE.get(block.media_type or "")
    wire: Wire
    if isinstance(source, UrlSource):
        wire = {"s3Location": {"uri": source.url}}
    else:
        wire = {"bytes": source.data} if isinstance(source, Base64Source) else {"text": source.text}  # type: ignore[union-attr]
    name = getattr(block, "filename", None) if kind == "document" else None
    return {kind: present(format=format, name=name, source=wire)}


def _read_reasoning(rest: Unread, key: str, target: Bedrock) -> ReasoningBlock | None:
    fields = rest.enter(key)
    if (data := fields.take("redactedContent", str)) is not None:
        return _read_redacted(data, target)
    if (given := maybe(fields.source, "reasoningText", dict)) is None:
        return None
    text = need(given, "text", str)
    signature = fields.enter("reasoningText", "text").take("signature", str)
    return ReasoningBlock(text, signature, target.issuer_of(signed=bool(signature)))


def _read_redacted(data: str, target: Bedrock) -> ReasoningBlock:
    """Claude's redacted data is text, which Converse encodes once more as bytes."""
    block = ReasoningBlock("", data, target.issuer_of(signed=True), redacted=True)
    try:
        text = b64decode(data).decode("ascii")
    except ValueError:
        text = ""
    if text.startswith(_NOT_CLAUDES):
        block.issuer = target.issuer
    if text.isprintable() and b64encode(text.encode()).decode() == data:
        block.signature = text
        return block
    return EXTRAS.set_hint(block, "$encoded")


def _write_reasoning(block: ReasoningBlock) -> Wire:
    if not block.redacted:
        text = present(text=block.text, signature=block.signature)
        return {"reasoningContent": {"reasoningText": text}}
    data = block.signature or ""
    if not EXTRAS.get(block, "$encoded"):
        data = b64encode(data.encode(errors="replace")).decode()
    return {"reasoningContent": {"redactedContent": data}}


def _read_call(rest: Unread, key: str, target: Bedrock) -> ToolUseBlock | None:
    call = need(rest.source, key, dict)
    if call.get("type") == "server_tool_use":
        return None
    block = ToolUseBlock(
        need(call, "toolUseId", str), need(call, "name", str), payload(call, "input")
    )
    rest.leave(key, ["toolUseId", "name", "input"])
    return block


def _write_call(block: ToolUseBlock) -> Wire:
    return {"toolUse": {"toolUseId": block.id, "name": block.name, "input": block.arguments}}


def _read_json(rest: Unread, key: str, target: Bedrock) -> TextBlock:
    """JSON among a result's other blocks, where the result's one value cannot stand for it."""
    del rest[key]
    return EXTRAS.set_hint(TextBlock(compact(payload(rest.source, key))), "$json")


def _read_result(rest: Unread, key: str, target: Bedrock) -> ToolResultBlock:
    given = need(rest.source, key, dict)
    block = ToolResultBlock(need(given, "toolUseId", str), "")
    entries, taken = objects(given, "content"), ["toolUseId", "content"]
    only = entries[0] if len(entries) == 1 and len(entries[0]) == 1 else {}
    if only.get("json") is not None:
        block.result = payload(only, "json")
    elif "text" in only:
        block.content = need(only, "text", str)
    else:
        block.content = read_entries(entries, _RESULT, OtherBlock, target)
    if given.get("status") in ("success", "error"):
        block.is_error = given["status"] == "error"
        taken.append("status")
    rest.leave(key, taken)
    return block


def _write_result(block: ToolResultBlock) -> Wire:
    content: list[Wire] = [] if block.result is None else [{"json": block.result}]
    if not isinstance(block.content, str):
        content += write_entries(block.content, WRITERS)
    elif not content:
        content = [{"text": block.content}]
    wire: Wire = {"toolUseId": block.tool_use_id, "content": content}
    if block.is_error is not None:
        wire["status"] = "error" if block.is_error else "success"
    return {"toolResult": wire}


_TEXT: Readers = {"text": _read_text, "guardContent": _read_guarded}
_CONTENT: Readers = {**_TEXT, **dict.fromkeys(MEDIA_KINDS, _read_media)}
_RESULT: Readers = {**_CONTENT, "json": _read_json}
READERS: dict[str, Readers] = {
    "system": _TEXT,
    "user": {**_CONTENT, "toolResult": _read_result},
    "assistant": {
        **_CONTENT,
        "citationsContent": _read_cited,
        "reasoningContent": _read_reasoning,
        "toolUse": _read_call,
    },
}
WRITERS: dict[type, Callable[[Any], Wire]] = {
    TextBlock: _write_text,
    ImageBlock: _write_media,
    FileBlock: _write_media,
    ReasoningBlock: _write_reasoning,
    ToolUseBlock: _write_call,
    ToolResultBlock: _write_result,
    OtherBlock: write_other,
}
