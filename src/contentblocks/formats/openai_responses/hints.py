"""The hints of Responses."""

from ...model import (
    Conversation,
    FunctionTool,
    ImageBlock,
    OtherBlock,
    ReasoningBlock,
    SystemMessage,
    TextBlock,
    ToolResultBlock,
    ToolUseBlock,
    UserMessage,
)
from ..hints import BLOCKS, FLAG, MESSAGES, NAMES, OBJECT, TEXT, Hint, mark_keys, one_of
from ..wire.arguments import SPACED
from ..wire.parsed import PARSED, ExtrasWithParsed

EXTRAS = ExtrasWithParsed("openai-responses")

TEXT_TYPES = ("input_text", "output_text", "text")
OUTPUT_TYPES = ("function_call_output", "custom_tool_call_output")


def _is_type_of(block: object, word: str) -> bool:
    return word in (TEXT_TYPES if type(block) is TextBlock else OUTPUT_TYPES)


# fmt: off
HINTS = (
    PARSED,
    Hint("$no_input", (Conversation,), FLAG, "It has no `input` key."),
    Hint("$instructions", (SystemMessage,), FLAG, "It is the request's `instructions`."),
    Hint("$role", (SystemMessage,), one_of("developer"), "Another word for its role."),
    Hint("$input", (UserMessage,), FLAG, "It is the whole `input`, as a bare string."),
    Hint("$list", (*MESSAGES, *BLOCKS), FLAG, "The content is an array, even for a lone text."),
    Hint("$item", BLOCKS, OBJECT, "The other keys, such as `id`, of the message item that it opens.", holds_keys=True),
    Hint("$same_item", BLOCKS, FLAG, "It is in one item with the block before it."),
    Hint("$after", BLOCKS, TEXT, "The id of the reasoning item that it needs."),
    Hint("$type", (TextBlock, ToolResultBlock), one_of(*TEXT_TYPES, *OUTPUT_TYPES), "Its type, where that is not the usual one.", _is_type_of),
    Hint("$no_detail", (ImageBlock,), FLAG, "It has no `detail` key."),
    Hint("$next", (ReasoningBlock,), TEXT, "The id of the item that it needs after it."),
    Hint("$in", (ReasoningBlock,), one_of("summary", "content"), "The list that holds its text."),
    Hint("$no_summary", (ReasoningBlock,), FLAG, "It has no `summary` key."),
    Hint("$custom", (ToolUseBlock,), FLAG, "It calls a custom tool, with free text."),
    SPACED,
    Hint("$no_id", (ToolResultBlock,), FLAG, "It has no call id."),
    Hint("$part", (OtherBlock,), FLAG, "It is a part of a message, and no item."),
    Hint("$no_type", (OtherBlock,), FLAG, "It has no `type` key."),
    Hint("$absent", (FunctionTool,), NAMES, "The keys that it lacks, of those that the SDK's types require."),
    mark_keys("prompt_cache_breakpoint"),
)
# fmt: on
