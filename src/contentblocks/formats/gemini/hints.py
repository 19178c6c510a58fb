"""Gemini's hints."""

from ...model import (
    Conversation,
    FunctionTool,
    ReasoningBlock,
    ToolResultBlock,
    ToolUseBlock,
)
from ..hints import (
    COUNT,
    EVERY_NODE,
    FLAG,
    INLINE,
    JOIN,
    MESSAGES,
    MODEL_IN_BODY,
    NAMES,
    TEXT,
    TOOLS,
    Hint,
    either,
    keeps_speaker,
    one_of,
)
from ..wire.call_ids import HAS_ID
from ..wire.extras import Extras

EXTRAS = Extras("gemini")

WRAPPERS = ("output", "error", "result", "content", "return_value")
"""Keys that clients wrap a tool's plain output in, and that mean nothing themselves."""


# fmt: off
HINTS = (
    Hint("$snake", EVERY_NODE, NAMES, "The keys that are in snake_case."),
    Hint("$lone", (Conversation, *MESSAGES, FunctionTool), NAMES, "The keys that hold one object in place of a list."),
    Hint("$openapi", (Conversation, FunctionTool), NAMES, "Its schema is in the older dialect, and the steps that undo its conversion."),
    Hint("$mode", (Conversation,), either(TEXT, COUNT), "The spelling of the function-calling mode."),
    MODEL_IN_BODY,
    Hint("$role", MESSAGES, TEXT, "Another word for its role, or `\"\"` for none.", keeps_speaker),
    Hint("$no_parts", MESSAGES, FLAG, "It has no `parts` key."),
    JOIN,
    INLINE,
    Hint("$part", (ReasoningBlock,), one_of("thought", "text", "bare"), "It has no text, and is still a part of its own, of this kind."),
    HAS_ID,
    Hint("$no_args", (ToolUseBlock,), FLAG, "It has no `args` key."),
    Hint("$no_name", (ToolResultBlock,), FLAG, "It has no `name` key."),
    Hint("$own_name", (ToolResultBlock,), FLAG, "Its name is not that of its call."),
    Hint("$no_response", (ToolResultBlock,), FLAG, "It has no `response` key."),
    Hint("$key", (ToolResultBlock,), one_of(*WRAPPERS), "The key that wraps its value."),
    Hint("$group", TOOLS, FLAG, "Whether it opens an entry of `tools`."),
)
# fmt: on
