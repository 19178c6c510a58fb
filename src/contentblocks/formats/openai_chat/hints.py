"""Chat's hints."""

from ...model import (
    AssistantMessage,
    Conversation,
    FileBlock,
    FunctionTool,
    OtherBlock,
    ReasoningBlock,
    RefusalBlock,
    SystemMessage,
    TextBlock,
    ToolResultBlock,
    ToolUseBlock,
    UserMessage,
)
from ..hints import (
    BLOCKS,
    FLAG,
    LENGTHS,
    MEDIA,
    MESSAGES,
    NAMES,
    OBJECT,
    TEXT,
    TOOLS,
    Hint,
    either,
    list_of,
    mark_keys,
    one_of,
)
from ..wire.arguments import SPACED
from ..wire.parsed import PARSED, ExtrasWithParsed

EXTRAS = ExtrasWithParsed("openai-chat")

# Beside OpenAI's, the roles of open models' chat templates, which vLLM and Ollama pass through.
SYSTEM_ROLES = ("system", "developer", "control")
USER_ROLES = ("user", "document", "ipython", "observation")
URL_PARTS = ("image_url", "document_url", "file_url", "video_url", "audio_url")
REASONING_TEXTS = ("reasoning_content", "reasoning")
DETAIL_LISTS = ("reasoning_details", "thinking_blocks")


def _is_role_of(message: object, role: str) -> bool:
    return role in (SYSTEM_ROLES if type(message) is SystemMessage else USER_ROLES)


# fmt: off
HINTS = (
    PARSED,
    Hint("$vendor_keys", (Conversation,), NAMES, "The options that go only to the vendor that the request was read for."),
    Hint("$limit_key", (Conversation,), one_of("max_tokens", "max_completion_tokens"), "The key of the token limit, for the model that it was read with."),
    Hint("$stop_string", (Conversation,), FLAG, "A lone stop sequence is a bare string."),
    Hint("$choice", (Conversation,), one_of("any", "legacy"), "`required` is spelled `any`, or the tool choice `function_call`."),
    Hint("$role", (SystemMessage, UserMessage), TEXT, "Another word for its role.", _is_role_of),
    Hint("$list", MESSAGES, FLAG, "Its lone text is in an array."),
    Hint("$no_content", (*MESSAGES, ToolResultBlock), FLAG, "It has no `content` key."),
    Hint("$issuer", (AssistantMessage,), TEXT, "Whose reply it is. Its unknown keys go only there."),
    Hint("$type", (TextBlock,), one_of("input_text", "output_text"), "The part's type."),
    Hint("$transcript", (TextBlock,), TEXT, "A digest of the text. While it matches, the text is not sent beside the audio that says it."),
    Hint("$part", (FileBlock, RefusalBlock, ReasoningBlock), either(one_of(*URL_PARTS, "file", "string"), LENGTHS), "It is a part of the content: of this type, or for thinking, in chunks of these lengths."),
    Hint("$bare_url", MEDIA, FLAG, "Its URL is a bare string."),
    Hint("$audio_format", (FileBlock,), TEXT, "The word for its audio format."),
    Hint("$audio", (FileBlock,), OBJECT, "The id and expiry of a spoken reply, which goes back by that id."),
    Hint("$keys", (ReasoningBlock,), list_of(one_of(*REASONING_TEXTS)), "The keys that hold its text."),
    Hint("$mirror", (ReasoningBlock,), list_of(one_of(*REASONING_TEXTS)), "The keys that repeat the text of the details."),
    Hint("$detail", (ReasoningBlock,), TEXT, "It is a reasoning detail of this type."),
    Hint("$in", (ReasoningBlock,), one_of(*DETAIL_LISTS), "The list that holds the detail."),
    Hint("$on", (ReasoningBlock,), one_of("call", "message"), "What Gemini's signature stands on."),
    Hint("$custom", (ToolUseBlock,), FLAG, "It calls a custom tool, with free text."),
    Hint("$object", (ToolUseBlock,), FLAG, "Its arguments are an object, and not text."),
    Hint("$no_arguments", (ToolUseBlock,), FLAG, "It has no `arguments` key."),
    SPACED,
    Hint("$no_type", (ToolUseBlock, FunctionTool), FLAG, "It has no `type` key."),
    Hint("$no_id", (ToolUseBlock, ToolResultBlock), FLAG, "It has no call id."),
    Hint("$legacy", (ToolUseBlock, ToolResultBlock, FunctionTool), FLAG, "It is in the older form, with `functions`."),
    Hint("$name", (ToolResultBlock,), FLAG, "It names its tool."),
    Hint("$call", (OtherBlock,), FLAG, "It stands among the tool calls."),
    Hint("$mark_key", (*BLOCKS, *TOOLS), one_of("cache_control", "prompt_cache_breakpoint"), "The key of its cache mark, where that is not the model's own."),
    mark_keys("cache_control"),
    mark_keys("prompt_cache_breakpoint"),
)
# fmt: on
