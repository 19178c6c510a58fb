"""OpenTelemetry's spellings and hints."""

from ...model import (
    FileBlock,
    ImageBlock,
    ReasoningBlock,
    SystemMessage,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
)
from ..hints import FLAG, MESSAGES, Hint, one_of
from ..stores.messages import IN_OBJECT
from ..stores.spellings import (
    DATA,
    FILE_ID,
    MEDIA_TYPE,
    URL,
    WORDS,
    Spelling,
    Spellings,
)
from ..wire.arguments import SPACED
from ..wire.extras import Extras
from ..wire.values import Wire

EXTRAS = Extras("otel")


def _media(tag: str, source: Wire) -> list[Spelling]:
    def pattern(modality: str) -> Wire:
        return {"type": tag, "modality": modality, "mime_type": MEDIA_TYPE, **source}

    return [
        Spelling(f"image {tag}", ImageBlock, pattern("image")),
        Spelling(f"audio {tag}", FileBlock, pattern("audio"), family="audio"),
        Spelling(f"video {tag}", FileBlock, pattern("video"), family="video"),
        Spelling(f"document {tag}", FileBlock, pattern("document")),
        Spelling(tag, FileBlock, {"type": tag, "mime_type": MEDIA_TYPE, **source}, family="any"),
    ]


# fmt: off
SPELLINGS = Spellings(
    EXTRAS,
    Spelling("text", TextBlock, {"type": "text", "content": WORDS}),
    Spelling("reasoning", ReasoningBlock, {"type": "reasoning", "content": WORDS}),
    Spelling("thinking", ReasoningBlock, {"type": "thinking", "content": WORDS}),
    *_media("blob", {"content": DATA}),
    *_media("uri", {"uri": URL}),
    *_media("file", {"file_id": FILE_ID}),
)

HINTS = (
    IN_OBJECT,
    SPACED,
    SPELLINGS.hint,
    Hint("$role", (SystemMessage, ToolMessage), one_of("developer", "user"), "Another word for its role.", lambda node, role: (role == "user") == (node.role == "tool")),
    Hint("$same_turn", MESSAGES, FLAG, "It shares a user's turn with the message before it."),
    Hint("$no_id", (ToolUseBlock, ToolResultBlock), FLAG, "It has no call id."),
    Hint("$arguments", (ToolUseBlock,), one_of("text", "none"), "The arguments are JSON text, or there are none."),
    Hint("$result", (ToolResultBlock,), FLAG, "Its key is `result`, as in earlier versions."),
    Hint("$null", (ToolResultBlock,), FLAG, "It is the JSON value null."),
)
# fmt: on
