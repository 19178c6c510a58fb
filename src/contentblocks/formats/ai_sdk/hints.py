"""The AI SDK's hints."""

from ...model import (
    ReasoningBlock,
    SystemMessage,
    ToolResultBlock,
    ToolUseBlock,
)
from ..hints import (
    BLOCKS,
    FLAG,
    MEDIA,
    MESSAGES,
    NAMES,
    TEXT,
    Hint,
    Values,
    list_of,
    one_of,
)
from ..stores.messages import IN_OBJECT
from ..wire.extras import Extras

EXTRAS = Extras("ai-sdk")

MARK_TYPES = {
    "anthropic.cacheControl": "ephemeral",
    "anthropic.cache_control": "ephemeral",
    "openrouter.cacheControl": "ephemeral",
    "openrouter.cache_control": "ephemeral",
    "bedrock.cachePoint": "default",
    "amazonBedrock.cachePoint": "default",
}
"""The `type` of a cache mark, by the option that holds it."""

_PAIR = Values("two strings", lambda value: NAMES.include(value) and len(value) == 2)

# fmt: off
HINTS = (
    IN_OBJECT,
    Hint("$beside", (SystemMessage,), FLAG, "It is the `system` beside the messages."),
    Hint("$string", MESSAGES, FLAG, "Its lone text is a bare string."),
    Hint("$marks", BLOCKS, list_of(one_of(*MARK_TYPES)), "The options that hold its cache mark."),
    Hint("$on_message", BLOCKS, FLAG, "Its cache mark stands on the message."),
    Hint("$kind", MEDIA, _PAIR, "The type of its part, and the type of source that this was for."),
    Hint("$data", MEDIA, one_of("tagged", "reference", "url"), "How its data is spelled."),
    Hint("$type_key", MEDIA, one_of("mimeType", ""), "The key of its media type, if it has one."),
    Hint("$part", (ReasoningBlock,), FLAG, "It is a part of its own, though it holds only a signature."),
    Hint("$signature", (ReasoningBlock,), TEXT, "The option that holds its signature."),
    Hint("$version_4", (ReasoningBlock, ToolResultBlock), FLAG, "It is spelled as in version 4."),
    Hint("$input_key", (ToolUseBlock,), one_of("args", ""), "The key of its arguments, if it has one."),
    Hint("$denied", (ToolResultBlock,), one_of("bare", "reason"), "The call was denied, with or without a reason."),
    Hint("$null", (ToolResultBlock,), FLAG, "Its output is the JSON value null."),
    Hint("$result", (ToolResultBlock,), one_of("text", "json"), "Its `result` repeats its text, as it is or parsed."),
)
# fmt: on
