"""A chat template's spellings and hints."""

from ...model import (
    AssistantMessage,
    Conversation,
    FileBlock,
    ImageBlock,
    ReasoningBlock,
    SystemMessage,
    TextBlock,
    ToolResultBlock,
    ToolUseBlock,
)
from ..hints import FLAG, MESSAGES, Hint, one_of
from ..stores.data_sets import TOOL_HINTS
from ..stores.spellings import ANY_URL, DATA, WORDS, Spelling, Spellings
from ..wire.arguments import SPACED
from ..wire.extras import Extras

EXTRAS = Extras("huggingface")
REASONING_KEYS = ("reasoning_content", "thinking")

# A part with a `path` names a file that only its author has, so it stays an unknown block.
# fmt: off
SPELLINGS = Spellings(
    EXTRAS,
    Spelling("text", TextBlock, {"type": "text", "text": WORDS}),
    Spelling("image", ImageBlock, {"type": "image", "url": ANY_URL}),
    Spelling("audio", FileBlock, {"type": "audio", "url": ANY_URL}, family="audio"),
    Spelling("video", FileBlock, {"type": "video", "url": ANY_URL}, family="video"),
    Spelling("base64", ImageBlock, {"type": "image", "base64": DATA}),
    Spelling("image_url", ImageBlock, {"type": "image_url", "image_url": {"url": ANY_URL}}),
)

HINTS = (
    *TOOL_HINTS,
    SPACED,
    SPELLINGS.hint,
    Hint("$array", (Conversation,), FLAG, "It is a bare array of messages."),
    Hint("$role", (SystemMessage,), one_of("developer"), "Another word for its role."),
    Hint("$list", MESSAGES, FLAG, "The content is an array, even for text alone."),
    Hint("$no_content", (AssistantMessage,), FLAG, "Its `content` is null or missing."),
    Hint("$key", (ReasoningBlock,), one_of(*REASONING_KEYS), "The key that holds it."),
    Hint("$bare", (ToolUseBlock,), FLAG, "It is not inside `function`."),
    Hint("$no_type", (ToolUseBlock,), FLAG, "It has no `type` key."),
    Hint("$text", (ToolUseBlock,), FLAG, "The arguments are JSON text."),
    Hint("$no_id", (ToolUseBlock, ToolResultBlock), FLAG, "It has no call id."),
    Hint("$no_name", (ToolResultBlock,), FLAG, "It does not name its tool."),
)
# fmt: on
