"""Chat's response body."""

from typing import Any

from ...model import (
    AssistantMessage,
    Base64Source,
    Citation,
    FileBlock,
    ReasoningBlock,
    Response,
    TextBlock,
    ToolUseBlock,
    Usage,
)
from ..wire.call_ids import CallIds, digest
from ..wire.media import sniff
from ..wire.reading import Unread, maybe, maybe_objects, need, objects
from ..wire.replies import (
    choose,
    keep_apart,
    make_response,
    raise_reported,
    unread_reply,
)
from ..wire.values import HINT_ROOM, Wire
from .blocks import CONTENT, read_parts
from .hints import EXTRAS
from .keys import KEYS
from .messages import read_assistant
from .target import Chat

_REASONS = {
    "tool_calls": "tool_use",
    "function_call": "tool_use",
    "model_length": "length",
    "eos": "stop",
}
# The unread keys of a reply's message and calls that their vendor wants back.
_SENT_BACK = ("extra_content",)
# Groq's record of its own tools, which it does not take back.
_ONLY_IN_REPLIES = ("executed_tools",)
_REASONING_OF_GATEWAYS = ("reasoning_text", "reasoning_opaque")
_SPELLING_HINTS = (
    "$list",
    "$no_content",
    "$no_id",
    "$no_type",
    "$no_arguments",
    "$object",
    "$mirror",
)


def read_response(body: Wire, target: Chat, candidate: int | None) -> Response:
    raise_reported(body, "choices")
    choice = choose(body, "choices", objects(body, "choices"), candidate)
    raise_reported(choice)
    is_withheld = choice.get("message") is None and choice.get("finish_reason") == "content_filter"
    message = _read_message({} if is_withheld else need(choice, "message", dict), target)
    rest = unread_reply(body, "object", "created", "choices")
    details = unread_reply(choice, "index", "message", "delta")
    reason = details.take("finish_reason", str)
    rest["choice"] = details
    set_apart = _take_reply_keys(message, target)
    usage = _read_usage(rest.enter("usage"), target)
    response = make_response(message, _REASONS.get(reason or "", reason), usage, rest, EXTRAS)
    return keep_apart(response, set_apart, EXTRAS)


def _read_message(wire: Wire, target: Chat) -> AssistantMessage:
    rest = unread_reply(wire, "role")
    citations = _take_citations(rest) if "annotations" in rest else []
    media = read_parts(rest.take_objects("images"), CONTENT, target) if "images" in rest else []
    media += _take_audio(rest) if "audio" in rest else []
    message = read_assistant(rest, CallIds(), target)
    message.content_blocks += media
    for node in (message, *message.content_blocks):
        if not node.provider_options:
            continue
        EXTRAS.drop(node, *_SPELLING_HINTS)
        EXTRAS.drop_parsed(node)
        if type(node) in (AssistantMessage, ToolUseBlock):
            EXTRAS.drop(node, "index")
        elif type(node) is ReasoningBlock and EXTRAS.get(node, "$in") is None:
            EXTRAS.drop_voids(node)
    for block in message.content_blocks if citations else ():
        if type(block) is TextBlock:
            block.citations = citations
            break
    return message


def _take_reply_keys(message: AssistantMessage, target: Chat) -> list[Wire]:
    """What a request may not carry. Unknown content stays in the message, for its issuer alone."""
    taken = []
    if message.provider_options:
        taken.append(EXTRAS.take_out(message, _is_only_for_replies))
        if any(key not in _SENT_BACK for key, _ in EXTRAS.unread(message)):
            EXTRAS.set_hint(message, "$issuer", target.issuer)
    for block in message.content_blocks:
        if block.provider_options and type(block) is ToolUseBlock:
            taken.append(EXTRAS.take_out(block, lambda key, _: key not in _SENT_BACK))
    return taken


def _is_only_for_replies(key: str, value: Any) -> bool:
    is_content = KEYS.content.is_unknown_content(key, value) and key not in _ONLY_IN_REPLIES
    return not (is_content or key in _SENT_BACK or key in _REASONING_OF_GATEWAYS)


def _take_citations(rest: Unread) -> list[Citation]:
    annotations = maybe_objects(rest.source, "annotations")
    if not rest.get("content") or not all(type(a.get("url_citation")) is dict for a in annotations):
        return []
    citations = []
    for annotation in rest.take_objects("annotations"):
        fields = Unread(annotation["url_citation"])
        source = [fields.take(key, str) for key in ("url", "title", "content")]
        span = [fields.take_count(key) for key in ("start_index", "end_index")]
        citations.append(EXTRAS.keep(Citation(*source, *span), fields))  # type: ignore[arg-type]
    return citations


def _take_audio(rest: Unread) -> list[Any]:
    """A spoken reply, as its transcript and a file. It goes back to its provider by its id."""
    audio = maybe(rest.source, "audio", dict) or {}
    if not maybe(audio, "data", str):
        said = rest.enter("audio").take("transcript", str)
        return [TextBlock(said)] if said else []
    fields = Unread(rest.pop("audio"), "data")
    block = FileBlock(Base64Source(audio["data"]), sniff(audio["data"]) or "audio/*")
    said = fields.take("transcript", str)
    EXTRAS.set_hint(block, "$audio", fields.leftovers(HINT_ROOM))
    return (
        [EXTRAS.set_hint(TextBlock(said), "$transcript", digest(said)), block] if said else [block]
    )


def _read_usage(counts: Unread, target: Chat) -> Usage:
    prompt = counts.enter("prompt_tokens_details")
    read = prompt.take_count("cached_tokens")
    for key in ("prompt_cache_hit_tokens", "cached_tokens", "num_cached_tokens"):
        read = counts.take_count(key) if read is None else read
    usage = Usage(
        input_tokens=counts.take_count("prompt_tokens"),
        output_tokens=counts.take_count("completion_tokens"),
        cache_read_tokens=read,
        cache_write_tokens=prompt.take_count("cache_write_tokens"),
        reasoning_tokens=counts.enter("completion_tokens_details").take_count("reasoning_tokens"),
    )
    if usage.reasoning_tokens is None:
        usage.reasoning_tokens = counts.take_count("reasoning_tokens")
    given = (usage.input_tokens or 0) + (usage.output_tokens or 0)
    hidden = (counts.take_count("total_tokens") or 0) - given
    # xAI counts reasoning beside the output, and Gemini in the total alone.
    is_reasoning = hidden == usage.reasoning_tokens or target.facts.family == "gemini"
    if hidden > 0 and is_reasoning and usage.input_tokens is not None:
        usage.output_tokens = (usage.output_tokens or 0) + hidden
        usage.reasoning_tokens = usage.reasoning_tokens or hidden
    return usage
