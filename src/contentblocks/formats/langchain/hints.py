"""LangChain's spellings and hints."""

from ...model import (
    FileBlock,
    ImageBlock,
    OtherBlock,
    ReasoningBlock,
    RefusalBlock,
    TextBlock,
    ToolResultBlock,
    ToolUseBlock,
)
from ..hints import BLOCKS, FLAG, MESSAGES, OBJECT, Hint, keeps_speaker, list_of, one_of
from ..stores.messages import IN_OBJECT, names_no_role
from ..stores.spellings import (
    ANY_SIGNATURE,
    ANY_URL,
    DATA,
    DETAIL,
    DOCUMENT,
    FILE_ID,
    FILENAME,
    MEDIA_TYPE,
    SIGNATURE,
    URL,
    WORDS,
    Spelling,
    Spellings,
)
from ..wire.arguments import SPACED
from ..wire.extras import Extras
from ..wire.values import Wire

EXTRAS = Extras("langchain")

ROLES = {
    **dict.fromkeys(("human", "HumanMessageChunk", "user"), "user"),
    **dict.fromkeys(("ai", "AIMessageChunk", "assistant"), "assistant"),
    **dict.fromkeys(("system", "SystemMessageChunk", "developer"), "system"),
    **dict.fromkeys(("tool", "ToolMessageChunk", "function", "FunctionMessageChunk"), "tool"),
}
"""By a message's type or, for a `ChatMessage`, its role."""

CALL_KEYS = {
    "tool_call": ("id", "args"),
    "invalid_tool_call": ("id", "args"),
    "tool_use": ("id", "input"),
    "function_call": ("call_id", "arguments"),
}
"""By the type of a block that repeats a call: the keys of its id and its arguments."""


def _media(name: str, source: Wire) -> list[Spelling]:
    typed = {**source, "mime_type": MEDIA_TYPE}
    return [
        Spelling(f"image {name}", ImageBlock, {"type": "image", **typed}),
        Spelling(f"audio {name}", FileBlock, {"type": "audio", **typed}, family="audio"),
        Spelling(f"video {name}", FileBlock, {"type": "video", **typed}, family="video"),
        Spelling(f"file {name}", FileBlock, {"type": "file", **typed, "filename": FILENAME}),
    ]


def _anthropic(name: str, source: Wire) -> list[Spelling]:
    return [
        Spelling(f"image of {name}", ImageBlock, {"type": "image", "source": source}),
        Spelling(f"document of {name}", FileBlock, {"type": "document", "source": source, "title": FILENAME}),
    ]  # fmt: skip


_REDACTED = {"type": "redacted_thinking", "data": SIGNATURE}
_BEDROCK = {"text": WORDS, "signature": ANY_SIGNATURE}

# fmt: off
SPELLINGS = Spellings(
    EXTRAS,
    # The standard blocks
    Spelling("text", TextBlock, {"type": "text", "text": WORDS}),
    Spelling("refusal", RefusalBlock, {"type": "refusal", "refusal": WORDS}),
    Spelling("redacted", ReasoningBlock, {"type": "non_standard", "value": _REDACTED}, issuer="anthropic", redacted=True),
    Spelling("encrypted", ReasoningBlock, {"type": "reasoning", "reasoning": WORDS, "extras": {"encrypted_content": SIGNATURE}}, issuer="openai"),
    Spelling("encrypted alone", ReasoningBlock, {"type": "reasoning", "extras": {"encrypted_content": SIGNATURE}}, issuer="openai"),
    Spelling("signed", ReasoningBlock, {"type": "reasoning", "reasoning": WORDS, "extras": {"signature": SIGNATURE}}),
    Spelling("summary", ReasoningBlock, {"type": "reasoning", "reasoning": WORDS, "encrypted_content": SIGNATURE}, issuer="openai"),
    Spelling("no summary", ReasoningBlock, {"type": "reasoning", "encrypted_content": SIGNATURE}, issuer="openai"),
    Spelling("reasoning", ReasoningBlock, {"type": "reasoning", "reasoning": WORDS}),
    Spelling("signature alone", ReasoningBlock, {"type": "reasoning", "extras": {"signature": SIGNATURE}}),
    Spelling("no reasoning", ReasoningBlock, {"type": "reasoning"}),
    Spelling("text-plain", FileBlock, {"type": "text-plain", "text": DOCUMENT, "mime_type": MEDIA_TYPE, "title": FILENAME}),
    *_media("data", {"base64": DATA}),
    *_media("text", {"source_type": "text", "text": DOCUMENT}),
    *_media("url", {"url": URL}),
    *_media("id", {"file_id": FILE_ID}),
    # Those of version 0.3
    *_media("old data", {"source_type": "base64", "data": DATA}),
    *_media("old id", {"source_type": "id", "id": FILE_ID}),
    # The providers' own
    Spelling("thinking", ReasoningBlock, {"type": "thinking", "thinking": WORDS, "signature": ANY_SIGNATURE}, issuer="anthropic"),
    Spelling("redacted_thinking", ReasoningBlock, _REDACTED, issuer="anthropic", redacted=True),
    Spelling("reasoning_content", ReasoningBlock, {"type": "reasoning_content", "reasoning_content": _BEDROCK}, issuer="anthropic"),
    *_anthropic("data", {"type": "base64", "media_type": MEDIA_TYPE, "data": DATA}),
    *_anthropic("text", {"type": "text", "media_type": MEDIA_TYPE, "data": DOCUMENT}),
    *_anthropic("url", {"type": "url", "url": URL}),
    *_anthropic("id", {"type": "file", "file_id": FILE_ID}),
    Spelling("image_url", ImageBlock, {"type": "image_url", "image_url": {"url": ANY_URL, "detail": DETAIL}}),
    Spelling("bare image_url", ImageBlock, {"type": "image_url", "image_url": ANY_URL}),
    Spelling("file_data", FileBlock, {"type": "file", "file": {"file_data": ANY_URL, "filename": FILENAME}}),
    Spelling("file_id", FileBlock, {"type": "file", "file": {"file_id": FILE_ID, "filename": FILENAME}}),
    Spelling("wav", FileBlock, {"type": "input_audio", "input_audio": {"data": DATA, "format": "wav"}}, media_type="audio/wav"),
    Spelling("mp3", FileBlock, {"type": "input_audio", "input_audio": {"data": DATA, "format": "mp3"}}, media_type="audio/mpeg"),
    Spelling("input_text", TextBlock, {"type": "input_text", "text": WORDS}),
    Spelling("output_text", TextBlock, {"type": "output_text", "text": WORDS}),
    Spelling("input_image", ImageBlock, {"type": "input_image", "image_url": ANY_URL, "detail": DETAIL}),
    Spelling("input_file", FileBlock, {"type": "input_file", "file_data": ANY_URL, "filename": FILENAME}),
    Spelling("media", FileBlock, {"type": "media", "data": DATA, "mime_type": MEDIA_TYPE}, family="any"),
    Spelling("media uri", FileBlock, {"type": "media", "file_uri": URL, "mime_type": MEDIA_TYPE}, family="any"),
)

HINTS = (
    IN_OBJECT,
    SPACED,
    SPELLINGS.hint,
    Hint("$type", MESSAGES, one_of(*ROLES), "Its type or role, where that is not the usual one.", lambda node, word: keeps_speaker(node, ROLES[word])),
    Hint("$chat", MESSAGES, one_of("chat", "ChatMessageChunk"), "It is a `ChatMessage`, of this type."),
    Hint("$fields", MESSAGES, one_of("kwargs", ""), "The key of its fields, if they have one and that is not `data`."),
    Hint("$outer", MESSAGES, OBJECT, "The keys beside that of its fields.", names_no_role, holds_keys=True),
    Hint("$list", MESSAGES, FLAG, "The content is an array, even for a lone text or none."),
    Hint("$bare", (TextBlock,), FLAG, "It is a bare string in an array."),
    Hint("$cited", (TextBlock,), FLAG, "Its citations stand on it, as Anthropic spells them."),
    Hint("$kwarg", (ReasoningBlock, RefusalBlock, ToolUseBlock), FLAG, "It stands in `additional_kwargs`."),
    Hint("$summary", (ReasoningBlock,), OBJECT, "It is from an item with a `summary`, whose entry has these other keys.", holds_keys=True),
    Hint("$part", (ReasoningBlock,), FLAG, "It is a part of its own, though it holds only a signature."),
    Hint("$on_call", (ReasoningBlock,), FLAG, "Gemini's signature stands on the call's block."),
    Hint("$block", (ToolUseBlock,), one_of(*CALL_KEYS), "The type of the block that repeats it in the content."),
    Hint("$extras", BLOCKS, list_of(one_of("cache_control", "filename", "detail")), "The fields that stand in its `extras`."),
    Hint("$value", (ToolResultBlock,), FLAG, "Its content is its JSON value, and no list of blocks."),
    Hint("$own_arguments", (ToolUseBlock, OtherBlock), FLAG, "Its block has other arguments, as a stream leaves it."),
    Hint("$entry", (ToolUseBlock,), OBJECT, "The other keys of its entry in the list of calls.", holds_keys=True),
    Hint("$unlisted", (ToolUseBlock,), FLAG, "Only the content has it."),
    Hint("$no_id", (ToolUseBlock, ToolResultBlock), FLAG, "It has no call id."),
    Hint("$native", (OtherBlock,), FLAG, "It is not inside a `non_standard` block."),
    Hint("$point", BLOCKS, FLAG, "Its cache mark is a `cachePoint` after it."),
    Hint("$cache_control", BLOCKS, OBJECT, "The other keys of its `cache_control`.", holds_keys=True),
)
# fmt: on
