"""Ollama's hints."""

from ...model import Conversation, FunctionTool, ToolResultBlock, ToolUseBlock
from ..hints import FLAG, MESSAGES, TEXT, Hint, keeps_speaker
from ..wire.call_ids import HAS_ID
from ..wire.extras import Extras

EXTRAS = Extras("ollama")

# fmt: off
HINTS = (
    Hint("$no_messages", (Conversation,), FLAG, "It has no `messages` key, and only loads the model."),
    Hint("$role", (*MESSAGES, ToolResultBlock), TEXT, "Another word for its role.", keeps_speaker),
    Hint("$no_content", (*MESSAGES, ToolResultBlock), FLAG, "It has no `content` key."),
    HAS_ID,
    Hint("$no_arguments", (ToolUseBlock,), FLAG, "It has no `arguments` key."),
    Hint("$no_name", (ToolResultBlock,), FLAG, "It has no `tool_name` key."),
    Hint("$no_type", (FunctionTool,), FLAG, "It has no `type` key."),
)
# fmt: on
