"""ShareGPT's speakers and hints."""

from ...model import AssistantMessage, SystemMessage, ToolMessage
from ..hints import FLAG, MESSAGES, Hint, keeps_speaker, one_of
from ..stores.data_sets import TOOL_HINTS
from ..wire.extras import Extras

EXTRAS = Extras("sharegpt")

CALLS = "function_call"
ROLES = {
    **dict.fromkeys(("human", "user"), "user"),
    **dict.fromkeys(("gpt", "assistant", "chatgpt", "bard", "bing", "model"), "assistant"),
    **dict.fromkeys(("observation", "tool", "function_response"), "tool"),
    "system": "system",
}
"""By the word in `from`. The first of each role is the usual one."""
SPEAKERS = {role: word for word, role in reversed(ROLES.items())}

# fmt: off
HINTS = (
    *TOOL_HINTS,
    Hint("$from", MESSAGES, one_of(*ROLES), "Another word for its speaker.", lambda node, word: keeps_speaker(node, ROLES[word])),
    Hint("$beside", (SystemMessage,), FLAG, "It is the `system` beside the turns."),
    Hint("$array", (AssistantMessage, ToolMessage), FLAG, "Its one call, or all of its results, are in an array."),
    Hint("$json", (AssistantMessage, ToolMessage), one_of("compact", "ascii"), "Its JSON has no spaces, or only ASCII."),
)
# fmt: on
