"""The content of LangChain's messages, as blocks."""

from typing import Any

from ...model import (
    CacheControl,
    ContentBlock,
    OtherBlock,
    ReasoningBlock,
    RefusalBlock,
    TextBlock,
    ToolUseBlock,
)
from ..anthropic.blocks import read_citation
from ..stores.signatures import (
    RESPONSES,
    SIGNABLE,
    format_of,
    issuer_of,
    link_summaries,
    signs_next_part,
)
from ..stores.spellings import kinds_for
from ..wire.arguments import parse, read_call
from ..wire.call_ids import CallIds
from ..wire.extras import Extras
from ..wire.marks import CACHE_CONTROL, take_mark
from ..wire.reading import Unread, maybe, need, payload, refuse
from ..wire.values import HINT_ROOM, Wire
from .hints import CALL_KEYS, EXTRAS, SPELLINGS

_STREAM_KEYS = ("index", "partial_json")
CACHE_POINT = {"cachePoint": {"type": "default"}}
GEMINI_SIGNATURES = "__gemini_function_call_thought_signatures__"


def provider_of(metadata: Any) -> tuple[Any, str | None]:
    """The provider and the issuer that a message's `response_metadata` gives."""
    if type(metadata) is not dict or not metadata:
        return None, None
    provider = metadata.get("model_provider")
    return provider, issuer_of(provider, metadata.get("model_name") or metadata.get("model"))


def is_signed_thought(block: ReasoningBlock) -> bool:
    return block.issuer == "gemini" and bool(block.text and block.signature)


class ContentReader:
    """Reads the content of one message."""

    def __init__(self, fields: Unread, place: str, ids: CallIds) -> None:
        self._fields, self._place, self._ids = fields, place, ids
        self._provider, self._issuer = provider_of(fields.get("response_metadata"))
        self._calls: dict[str, list[ToolUseBlock]] = {}
        self.blocks: list[Any] = []

    def read(self) -> list[ContentBlock]:
        fields = self._fields
        content = fields.pop("content", None)
        is_reply = self._place == "assistant"
        calls = self._listed_calls() if is_reply else []
        kwargs = fields.enter("additional_kwargs") if is_reply else Unread({})
        if type(kwargs.get("reasoning_content")) is str and kwargs["reasoning_content"]:
            reasoning = ReasoningBlock(kwargs.pop("reasoning_content"), issuer=self._issuer)
            self.blocks.append(EXTRAS.set_hint(reasoning, "$kwarg"))
        if type(content) is list:
            for index in range(len(content)):
                self._read_item(content, index)
        elif type(content) is not str:
            refuse(fields.source, "content", "a string or an array")
        elif content or not is_reply:
            self.blocks.append(TextBlock(content))
        if is_reply:
            self._finish_reply(calls, kwargs)
        return self.blocks

    def _finish_reply(self, calls: list[ToolUseBlock], kwargs: Unread) -> None:
        blocks = self.blocks
        if type(kwargs.get("refusal")) is str and kwargs["refusal"]:
            blocks.append(EXTRAS.set_hint(RefusalBlock(kwargs.pop("refusal")), "$kwarg"))
        blocks += [call for call in calls if not EXTRAS.get(call, "$block")]
        if not calls and kwargs.get("function_call"):
            legacy = kwargs.enter("function_call", "name", "arguments").source
            name, text = need(legacy, "name", str), need(legacy, "arguments", str)
            call = read_call(self._ids.for_call(None, name), name, text, EXTRAS)
            blocks.append(EXTRAS.set_hint(call, "$kwarg"))
        if signatures := kwargs.enter(GEMINI_SIGNATURES):
            self.blocks = []
            for block in blocks:
                if type(block) is ToolUseBlock and type(signatures.get(block.id)) is str:
                    self.blocks.append(ReasoningBlock("", signatures.pop(block.id), "gemini"))
                self.blocks.append(block)
        link_summaries(self.blocks)

    def _listed_calls(self) -> list[ToolUseBlock]:
        calls = []
        for key in ("tool_calls", "invalid_tool_calls"):
            for entry in self._fields.take_objects(key):
                rest = Unread(entry)
                call = self._read_call(rest, "id", "args", is_text=key != "tool_calls")
                if rest.get("type") == key[:-1]:
                    del rest["type"]
                if rest:
                    EXTRAS.set_hint(call, "$entry", rest.leftovers(HINT_ROOM))
                self._calls.setdefault(call.id, []).append(call)
                calls.append(call)
        return calls

    def _read_call(self, rest: Unread, id_key: str, key: str, is_text: bool) -> ToolUseBlock:
        name, given = rest.take("name", str) or "", rest.take(id_key, str)
        call_id = self._ids.for_call(given, name)
        if is_text:
            call = read_call(call_id, name, rest.take(key, str) or "", EXTRAS)
        else:
            call = ToolUseBlock(call_id, name, payload(rest.source, key))
            del rest[key]
        return call if given else EXTRAS.set_hint(call, "$no_id")

    def _read_item(self, content: list[Any], index: int) -> None:
        part, blocks = content[index], self.blocks
        if type(part) is str:
            blocks.append(EXTRAS.set_hint(TextBlock(part), "$bare"))
        elif type(part) is not dict:
            refuse(content, index, "a string or an object")
        elif part == CACHE_POINT and blocks and not blocks[-1].cache_control:
            EXTRAS.set_hint(blocks[-1], "$point").cache_control = CacheControl()
        elif part.get("type") == "reasoning" and _has_summary(part) and self._place == "assistant":
            self._read_summaries(part)
        else:
            self._read_part(part)

    def _read_summaries(self, item: Wire) -> None:
        """OpenAI's own item becomes the standard blocks that LangChain would make of it."""
        first = {key: value for key, value in item.items() if key != "summary"}
        entries: list[Wire] = item["summary"] or [{}]
        for index, entry in enumerate(entries):
            part = {"type": "reasoning"} if index else first
            self._read_part(part | {"reasoning": entry["text"]} if entry else part)
            block = self.blocks[-1]
            EXTRAS.set_hint(block, "$summary", Unread(entry, "text").leftovers(HINT_ROOM))
            if index:
                block.issuer = self.blocks[-2].issuer
                RESPONSES.set_hint(block, "$same_item")

    def _read_part(self, part: Wire) -> None:
        tag, rest = need(part, "type", str), Unread(part)
        block: ContentBlock | None
        if self._place == "assistant" and tag in CALL_KEYS:
            block = self._repeated_call(tag, rest)
        else:
            block = SPELLINGS.read(tag, rest, kinds_for(self._place), self._issuer)
        if block is None:
            self.blocks.append(self._read_other(tag, part))
            return
        if type(block) is ReasoningBlock:
            self._finish_reasoning(block, rest)
        elif self._place == "assistant" and type(block) in SIGNABLE and "extras" in rest:
            self._take_part_signature(block, rest)
        if rest and type(block) is TextBlock and self._place == "assistant":
            _take_providers_keys(block, rest)
        take_mark(block, rest, CACHE_CONTROL, EXTRAS)
        if type(part.get("extras")) is dict and "extras" in rest:
            _take_extras(block, rest.enter("extras"))
        self.blocks.append(EXTRAS.keep(block, rest))

    def _finish_reasoning(self, block: ReasoningBlock, rest: Unread) -> None:
        item_id = rest.get("id")
        if type(item_id) is str and item_id.startswith("rs_") and block.issuer is None:
            block.issuer = "openai"
        if type(item_id) is str and block.issuer == "openai":
            RESPONSES.set_hint(block, "id", rest.pop("id"))
        if is_signed_thought(block):  # We would note its signature, so this is not usual.
            EXTRAS.set_hint(block, "$as", SPELLINGS.of(block).name)
        if signs_next_part(block):
            EXTRAS.set_hint(block, "$part")

    def _take_part_signature(self, block: ContentBlock, rest: Unread) -> None:
        extras = rest.enter("extras") if type(rest["extras"]) in (dict, Unread) else Unread({})
        if type(extras.get("signature")) is str and self._issuer in (None, "gemini"):
            signature = ReasoningBlock("", extras.pop("signature"), "gemini")
            is_call = type(block) is ToolUseBlock
            self.blocks.append(EXTRAS.set_hint(signature, "$on_call") if is_call else signature)

    def _repeated_call(self, tag: str, rest: Unread) -> ToolUseBlock:
        """The list of calls is what LangChain sends. The block only gives a call its place."""
        id_key, key = CALL_KEYS[tag]
        is_text = tag in ("function_call", "invalid_tool_call")
        del rest["type"]
        if not (listed := self._calls.get(maybe(rest.source, id_key, str) or "")):
            call = EXTRAS.set_hint(self._read_call(rest, id_key, key, is_text), "$unlisted")
            return EXTRAS.set_hint(call, "$block", tag)
        call = listed.pop(0)
        del rest[id_key]
        rest.pop("name", None)
        own = rest.get(key)
        if is_text and type(own) is str and parse(own)[0] == call.arguments:
            spelled = read_call(call.id, call.name, rest.pop(key), EXTRAS)
            call.raw_arguments = spelled.raw_arguments
            if EXTRAS.get(spelled, "$spaced"):
                EXTRAS.set_hint(call, "$spaced")
        elif not is_text and own == call.arguments:
            del rest[key]
        else:
            EXTRAS.set_hint(call, "$own_arguments")
        return EXTRAS.set_hint(call, "$block", tag)

    def _read_other(self, tag: str, part: Wire) -> OtherBlock:
        """Where the message names its provider, a block that is not standard is that provider's."""
        value = part.get("value")
        is_wrapped = tag == "non_standard" and len(part) == 2 and type(value) is dict
        is_wrapped = is_wrapped and type(part["value"].get("type")) is str
        inner = part["value"] if is_wrapped else part
        format = format_of(self._provider)
        is_standard = not is_wrapped and tag.startswith(
            ("server_tool_call", "server_tool_res", "non_")
        )
        is_known = format in ("anthropic", "openai-responses") and not is_standard
        rest, marked = Unread(inner, "type"), OtherBlock(tag)
        take_mark(marked, rest, CACHE_CONTROL, EXTRAS)
        # A stream has left these, and no provider takes them.
        streamed = {key: rest.pop(key) for key in _STREAM_KEYS if is_known and key in rest}
        EXTRAS.keep(marked, Unread(streamed))
        if type(streamed.get("partial_json")) is str and rest.get("input") == {}:
            value, spelling = parse(streamed["partial_json"])
            if spelling and value:
                rest.source = inner | {"input": value}
                EXTRAS.set_hint(marked, "$own_arguments")
        block = (Extras(str(format)) if is_known else EXTRAS).read_other(
            OtherBlock, inner["type"], rest
        )
        block.cache_control = marked.cache_control
        for key, item in (marked.provider_options or {}).get(EXTRAS.format, {}).items():
            EXTRAS.set_hint(block, key, item)
        return block if is_wrapped else EXTRAS.set_hint(block, "$native")


def _take_providers_keys(block: TextBlock, rest: Unread) -> None:
    """What a provider has put on its text, and wants back: OpenAI's phase, Claude's citations."""
    if type(rest.get("phase")) is str:
        RESPONSES.set_hint(block, "$item", {"phase": rest.pop("phase")})
    cited = rest.get("citations")
    if type(cited) is list and cited and all(map(_is_claudes_citation, cited)):
        block.citations = [read_citation(each) for each in rest.pop("citations")]
        EXTRAS.set_hint(block, "$cited")


def _is_claudes_citation(item: Any) -> bool:
    return type(item) is dict and str(item.get("type")).endswith("_location")


def _take_extras(block: ContentBlock, extras: Unread) -> None:
    """A standard block has there what only some providers take."""
    taken = []
    if not block.cache_control and take_mark(block, extras, CACHE_CONTROL, EXTRAS):
        taken.append("cache_control")
    for field in ("filename", "detail"):
        if getattr(block, field, "") is None and type(extras.get(field)) is str and extras[field]:
            setattr(block, field, extras.pop(field))
            taken.append(field)
    if taken:
        EXTRAS.set_hint(block, "$extras", taken)


def _has_summary(part: Wire) -> bool:
    entries = part.get("summary")
    return (
        type(entries) is list
        and "reasoning" not in part
        and all(type(each) is dict and type(each.get("text")) is str for each in entries)
        and all(len(each) > 1 for each in entries)
    )
