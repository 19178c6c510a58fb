"""Anthropic's hints."""

from ...model import Conversation, ReasoningBlock, SystemMessage, ToolResultBlock
from ..hints import FLAG, INLINE, JOIN, MESSAGES, NAMES, Hint, mark_keys
from ..wire.parsed import PARSED, ExtrasWithParsed

EXTRAS = ExtrasWithParsed("anthropic")

# fmt: off
HINTS = (
    PARSED,
    Hint("$in_user_turn", (SystemMessage,), FLAG, "Its blocks stand in a user turn, where they speak as the system."),
    Hint("$strings", (Conversation,), NAMES, "The roles whose lone texts are bare strings."),
    Hint("$output_format", (Conversation,), FLAG, "The response format is under the older `output_format`."),
    Hint("$string", MESSAGES, FLAG, "Whether its lone text is a bare string."),
    JOIN,
    INLINE,
    Hint("$no_signature", (ReasoningBlock,), FLAG, "It has no `signature` key."),
    Hint("$unsigned", (ReasoningBlock,), FLAG, "Its signature is empty, as a gateway serves what its back end did not sign."),
    Hint("$no_content", (ToolResultBlock,), FLAG, "It has no `content` key."),
    Hint("$status", (ToolResultBlock,), FLAG, "Its error flag is spelled as `status`."),
    mark_keys("cache_control"),
)
# fmt: on
