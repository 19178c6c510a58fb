"""Pydantic AI's spellings and hints."""

from ...model import (
    FileBlock,
    ImageBlock,
    OtherBlock,
    ReasoningBlock,
    SystemMessage,
    TextBlock,
    ToolResultBlock,
    ToolUseBlock,
    UserMessage,
)
from ..hints import FLAG, MESSAGES, OBJECT, Hint, one_of
from ..stores.messages import IN_OBJECT, names_no_role
from ..stores.spellings import (
    ANY_SIGNATURE,
    FILE_ID,
    MEDIA_TYPE,
    SIGNATURE,
    URL,
    URL_SAFE_DATA,
    WORDS,
    Spelling,
    Spellings,
)
from ..wire.arguments import SPACED
from ..wire.extras import Extras

EXTRAS = Extras("pydantic-ai")

FAILURES = ("failed", "denied", "interrupted", "retried")
RETRIES = ("retry-prompt", "retry-feedback")
PROVIDER_OF_ISSUER = {
    "anthropic": "anthropic",
    "openai": "openai",
    "gemini": "google",
    "xai": "xai",
}

_BINARY = {"kind": "binary", "data": URL_SAFE_DATA, "media_type": MEDIA_TYPE}
_LINK = {"url": URL, "media_type": MEDIA_TYPE}

# fmt: off
SPELLINGS = Spellings(
    EXTRAS,
    Spelling("text-content", TextBlock, {"kind": "text-content", "content": WORDS}),
    Spelling("binary", FileBlock, _BINARY, family="any"),
    Spelling("image-url", ImageBlock, {"kind": "image-url", **_LINK}),
    Spelling("audio-url", FileBlock, {"kind": "audio-url", **_LINK}, family="audio"),
    Spelling("video-url", FileBlock, {"kind": "video-url", **_LINK}, family="video"),
    Spelling("document-url", FileBlock, {"kind": "document-url", **_LINK}),
    Spelling("uploaded-file", FileBlock, {"kind": "uploaded-file", "file_id": FILE_ID, "media_type": MEDIA_TYPE}, family="any"),
)
"""The items of a user's prompt and of a tool's return."""

PARTS = Spellings(
    EXTRAS,
    Spelling("text", TextBlock, {"part_kind": "text", "content": WORDS}),
    Spelling("redacted", ReasoningBlock, {"part_kind": "thinking", "id": "redacted_thinking", "content": "", "signature": SIGNATURE}, redacted=True),
    Spelling("redacted content", ReasoningBlock, {"part_kind": "thinking", "id": "redacted_content", "content": "", "signature": SIGNATURE}, redacted=True),
    Spelling("thought", ReasoningBlock, {"part_kind": "thinking", "content": WORDS, "provider_details": {"thought_signature": SIGNATURE}}, issuer="gemini"),
    Spelling("thinking", ReasoningBlock, {"part_kind": "thinking", "content": WORDS, "signature": ANY_SIGNATURE}),
    Spelling("file", FileBlock, {"part_kind": "file", "content": _BINARY}, family="any"),
)
"""Those of a response."""

HINTS = (
    IN_OBJECT,
    SPACED,
    SPELLINGS.hint._replace(values=one_of(*SPELLINGS.names, *PARTS.names)),
    Hint("$request", MESSAGES, OBJECT, "It opens a request, which has these other keys.", names_no_role, holds_keys=True),
    Hint("$instructed", MESSAGES, FLAG, "Its request repeats the instructions."),
    Hint("$instructions", (SystemMessage,), FLAG, "It is the `instructions` of the latest request that has any."),
    Hint("$list", (UserMessage,), FLAG, "The content is an array, even for a lone text."),
    Hint("$retry", (UserMessage, ToolResultBlock), one_of(*RETRIES), "The kind of its part."),
    Hint("$object_form", (TextBlock,), FLAG, "It is a `TextContent`, and no bare string."),
    Hint("$value", (TextBlock, ToolResultBlock), FLAG, "The wire has the value that its text spells in JSON."),
    Hint("$lone", (ToolResultBlock,), FLAG, "Its one file is not in an array."),
    Hint("$text", (ToolUseBlock,), FLAG, "The arguments are JSON text."),
    Hint("$part", (OtherBlock, ReasoningBlock), FLAG, "It is a part of its own."),
)
# fmt: on
