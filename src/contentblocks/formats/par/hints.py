"""PAR's hints."""

from ...model import (
    Conversation,
    ImageBlock,
    ReasoningBlock,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
)
from ..hints import BLOCKS, FLAG, JOIN, MESSAGES, NAMES, TEXT, Hint, one_of
from ..wire.extras import Extras

EXTRAS = Extras("par")

SIGNER = "anthropic"
"""The only provider whose signatures PAR stores and sends back."""

# fmt: off
HINTS = (
    Hint("$object", (Conversation,), FLAG, "The messages are in an object, and no bare array."),
    Hint("$version", (Conversation, *MESSAGES), TEXT, "The generation that it is in."),
    Hint("$missing", (*MESSAGES, *BLOCKS), NAMES, "The keys that it lacks, of those that PAR writes as null."),
    Hint("$empty", MESSAGES, FLAG, "Its `content` is an empty string, and not null."),
    JOIN,
    Hint("$role", (ToolMessage,), TEXT, "The role of the record that holds its results as blocks.", lambda _, role: role in ("User", "Tool")),
    Hint("$call_id", (ToolMessage,), FLAG, "The record repeats the id of its first result."),
    Hint("$block", (ReasoningBlock, ToolUseBlock, ToolResultBlock), FLAG, "It is among the blocks, and not in a field."),
    Hint("$data", (ImageBlock,), one_of("missing", "repeated"), "Its second payload is absent, or repeats the source."),
    Hint("$no_id", (ToolResultBlock,), FLAG, "It has no call id."),
    Hint("$no_name", (ToolResultBlock,), FLAG, "It does not name its tool."),
)
# fmt: on
