"""anyllm's hints."""

from ...model import Conversation, Response, UserMessage
from ..hints import FLAG, TEXT, Hint, mark_keys
from ..wire.arguments import SPACED
from ..wire.extras import Extras

EXTRAS = Extras("anyllm")

# fmt: off
HINTS = (
    Hint("$array", (Conversation,), FLAG, "The messages are a bare array."),
    Hint("$no_model", (Conversation,), TEXT, "The model that it was read with, which the record does not name."),
    Hint("$tool_use", (Response, Conversation), FLAG, "Its finish reason is spelled `tool_use`."),
    Hint("$parts", (UserMessage,), FLAG, "Its lone text is in an array."),
    SPACED,
    mark_keys("cache_control"),
)
# fmt: on
