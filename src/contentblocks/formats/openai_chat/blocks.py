"""Chat's content parts and tool calls, both ways."""

from collections.abc import Callable, Mapping
from typing import Any

from ...model import (
    Base64Source,
    ContentBlock,
    FileBlock,
    FileIdSource,
    ImageBlock,
    OtherBlock,
    ReasoningBlock,
    RefusalBlock,
    Source,
    TextBlock,
    ToolUseBlock,
)
from ..openai.target import AUDIO_FORMATS, BREAKPOINT
from ..wire.arguments import arguments_text, read_call
from ..wire.call_ids import CallIds
from ..wire.extras import present
from ..wire.marks import (
    CACHE_CONTROL,
    Markable,
    MarkSpelling,
    finish,
    is_mark,
    read_other,
    take_mark,
)
from ..wire.media import TYPE_OF_EXTENSION, Media, read_file_data, read_url, write_url
from ..wire.reading import Unread, WrongValue, maybe, need, payload
from ..wire.values import Wire
from .hints import EXTRAS, URL_PARTS
from .reasoning import read_thinking_part, take_google_signature, write_thinking_part
from .target import Chat

Readers = Mapping[str, Callable[[Wire, Chat], Any]]

_MARK_SPELLINGS = {spelling.key: spelling for spelling in (CACHE_CONTROL, BREAKPOINT)}


def read_parts(parts: list[Wire], readers: Readers, target: Chat) -> list[Any]:
    """A part that has no reader here, or whose reader returns None, is kept verbatim."""
    blocks = []
    for part in parts:
        kind = need(part, "type", str)
        if kind in ("tool_use", "tool_result"):
            raise WrongValue(
                part, "type", f"{kind} is a block of anthropic, not a part of openai-chat"
            )
        block = readers[kind](part, target) if kind in readers else None
        blocks.append(block or _read_unknown(kind, part, target))
    return blocks


def write_part(block: ContentBlock, target: Chat) -> Wire:
    part = _WRITERS[type(block)](block)
    if block.cache_control or block.provider_options:
        finish(part, block, mark_spelling(block, target), EXTRAS)
    return part


def mark_spelling(node: Markable, target: Chat) -> MarkSpelling:
    """The model's own, unless the mark was read in the other one."""
    hinted = _MARK_SPELLINGS.get(EXTRAS.get(node, "$mark_key"))
    return hinted or target.mark_spelling or CACHE_CONTROL


def keep_rest(node: Markable, rest: Unread, target: Chat) -> Markable:
    for spelling in _MARK_SPELLINGS.values() if rest else ():
        if take_mark(node, rest, spelling, EXTRAS):
            _note_spelling(node, spelling, target)
            break
    return EXTRAS.keep(node, rest)


def _note_spelling(node: Markable, spelling: MarkSpelling, target: Chat) -> None:
    if spelling is not target.mark_spelling:
        EXTRAS.set_hint(node, "$mark_key", spelling.key)


def _read_unknown(kind: str, part: Wire, target: Chat) -> OtherBlock:
    spelling = BREAKPOINT if is_mark(part, BREAKPOINT) else CACHE_CONTROL
    block = read_other(OtherBlock, kind, part, spelling, EXTRAS)
    if block.cache_control:
        _note_spelling(block, spelling, target)
    return block


def _read_text(part: Wire, target: Chat) -> Any:
    block = TextBlock(need(part, "text", str))
    if part["type"] != "text":  # the spellings of Responses, which gateways take too
        EXTRAS.set_hint(block, "$type", part["type"])
    return block if len(part) == 2 else keep_rest(block, Unread(part, "type", "text"), target)


def _write_text(block: TextBlock) -> Wire:
    kind = block.provider_options and EXTRAS.get(block, "$type")
    return {"type": kind or "text", "text": block.text}


def _read_refusal(part: Wire, target: Chat) -> Any:
    block = EXTRAS.set_hint(RefusalBlock(need(part, "refusal", str)), "$part")
    return keep_rest(block, Unread(part, "type", "refusal"), target)


def _write_refusal(block: RefusalBlock) -> Wire:
    return {"type": "refusal", "refusal": block.text}


def _read_url_part(part: Wire, target: Chat) -> Any:
    kind = part["type"]
    is_bare = type(part.get(kind)) is str
    url = part[kind] if is_bare else need(need(part, kind, dict), "url", str)
    rest = Unread(part, "type", kind) if is_bare else Unread(part, "type")
    fields = Unread({}) if is_bare else rest.enter(kind, "url")
    block: Media
    if kind == "image_url":
        block = ImageBlock(*read_url(url), fields.take("detail", str))
    else:
        block = EXTRAS.set_hint(FileBlock(*read_url(url)), "$part", kind)
        if kind in ("video_url", "audio_url") and block.media_type is None:
            block.media_type = kind.replace("_url", "/*")
    if is_bare:
        EXTRAS.set_hint(block, "$bare_url")
    return keep_rest(block, rest, target)


def _write_url_part(kind: str, block: Media, detail: str | None = None) -> Wire:
    url = write_url(block)
    is_bare = detail is None and EXTRAS.get(block, "$bare_url")
    return {"type": kind, kind: url if is_bare else present(url=url, detail=detail)}


def _write_image(block: ImageBlock) -> Wire:
    return _write_url_part("image_url", block, block.detail)


def _read_audio(part: Wire, target: Chat) -> Any:
    audio = part.get("input_audio")
    if type(audio) is not dict or type(audio.get("format")) is not str or not audio["format"]:
        return None
    name = audio["format"]
    media_type = TYPE_OF_EXTENSION.get(name, f"audio/{name}")
    block = FileBlock(Base64Source(need(audio, "data", str)), media_type)
    if AUDIO_FORMATS.get(media_type) != name:
        EXTRAS.set_hint(block, "$audio_format", name)
    rest = Unread(part, "type")
    rest.enter("input_audio", "data", "format")
    return keep_rest(block, rest, target)


def _read_file(part: Wire, target: Chat) -> Any:
    if type(part.get("file")) is not dict:
        return None
    rest = Unread(part, "type")
    fields = rest.enter("file")
    source: Source
    media_type = None
    if (data := fields.take("file_data", str)) is not None:
        source, media_type = read_file_data(data)
    elif (file_id := fields.take("file_id", str)) is not None:
        source = FileIdSource(file_id, target.file_issuer)
    else:
        return None
    block = FileBlock(source, media_type, fields.take("filename", str))
    if media_type in AUDIO_FORMATS:
        EXTRAS.set_hint(block, "$part", "file")
    return keep_rest(block, rest, target)


def _write_file(block: FileBlock) -> Wire:
    source, kind = block.source, EXTRAS.get(block, "$part")
    if isinstance(source, FileIdSource):
        return {"type": "file", "file": present(file_id=source.file_id, filename=block.filename)}
    if kind in URL_PARTS:
        return _write_url_part(kind, block)
    audio = EXTRAS.get(block, "$audio_format") or AUDIO_FORMATS.get(block.media_type or "")
    if audio and kind is None and isinstance(source, Base64Source):
        return {"type": "input_audio", "input_audio": {"data": source.data, "format": audio}}
    return {"type": "file", "file": present(filename=block.filename, file_data=write_url(block))}


def read_tool_call(call: Wire, ids: CallIds, blocks: list[Any]) -> None:
    """Add the call to `blocks`, after its signature if it has one."""
    function = call.get("function")
    if type(function) is dict and len(function) == 2 and len(call) == 3:
        call_id, text = call.get("id"), function.get("arguments")
        if (
            type(call_id) is str
            and type(text) is str
            and call_id
            and call.get("type") == "function"
        ):
            blocks.append(read_call(call_id, need(function, "name", str), text, EXTRAS))
            return
    rest = Unread(call)
    kind = maybe(call, "type", str)
    if kind == "custom":
        custom = need(call, "custom", dict)
        block = ToolUseBlock("", need(custom, "name", str), need(custom, "input", str))
        EXTRAS.set_hint(block, "$custom")
        rest.enter("custom", "name", "input")
    elif kind in (None, "function") or type(function) is dict:
        block = read_function_call(rest, "function")
    else:
        other = EXTRAS.read_other(OtherBlock, kind or "", Unread(call, "type"))
        blocks.append(EXTRAS.set_hint(other, "$call"))
        return
    if kind in ("function", "custom"):
        del rest["type"]
    else:
        EXTRAS.set_hint(block, "$no_type")
    if maybe(call, "id", str):
        block.id = rest.pop("id")
    else:
        EXTRAS.set_hint(block, "$no_id").id = ids.for_call(None, block.name)
    if signature := take_google_signature(rest):
        blocks.append(EXTRAS.set_hint(signature, "$on", "call"))
    blocks.append(EXTRAS.keep(block, rest))


def read_function_call(rest: Unread, key: str) -> ToolUseBlock:
    """The name and arguments at `rest[key]`, as a call that has no id yet."""
    function = need(rest.source, key, dict)
    name, fields = need(function, "name", str), rest.enter(key, "name")
    if type(function.get("arguments")) is dict:
        del fields["arguments"]
        return EXTRAS.set_hint(ToolUseBlock("", name, payload(function, "arguments")), "$object")
    text = fields.take("arguments", str)
    if text is None:
        return EXTRAS.set_hint(ToolUseBlock("", name, {}), "$no_arguments")
    return read_call("", name, text, EXTRAS)


def write_tool_call(block: ToolUseBlock) -> Wire:
    if not block.provider_options:
        function = {"name": block.name, "arguments": arguments_text(block, EXTRAS)}
        return {"id": block.id, "type": "function", "function": function}
    call: Wire = {} if EXTRAS.get(block, "$no_id") else {"id": block.id}
    if EXTRAS.get(block, "$custom") and type(block.arguments) is str:
        call |= {"type": "custom", "custom": {"name": block.name, "input": block.arguments}}
    else:
        if not EXTRAS.get(block, "$no_type"):
            call["type"] = "function"
        call["function"] = write_function_call(block)
    return EXTRAS.restore(call, block)


def write_function_call(block: ToolUseBlock) -> Wire:
    if EXTRAS.get(block, "$object"):
        return {"name": block.name, "arguments": block.arguments}
    if block.arguments == {} and EXTRAS.get(block, "$no_arguments"):
        return {"name": block.name}
    return {"name": block.name, "arguments": arguments_text(block, EXTRAS)}


TEXT: Readers = dict.fromkeys(("text", "input_text", "output_text"), _read_text)
CONTENT: Readers = {
    **TEXT,
    **dict.fromkeys(URL_PARTS, _read_url_part),
    "input_audio": _read_audio,
    "file": _read_file,
}
ASSISTANT: Readers = {**CONTENT, "refusal": _read_refusal, "thinking": read_thinking_part}
_WRITERS: dict[type, Callable[[Any], Wire]] = {
    TextBlock: _write_text,
    ImageBlock: _write_image,
    FileBlock: _write_file,
    RefusalBlock: _write_refusal,
    ReasoningBlock: write_thinking_part,
    OtherBlock: EXTRAS.write_other,
}
