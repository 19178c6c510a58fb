"""Converse's hints."""

from ...model import Citation, Conversation, FunctionTool, ReasoningBlock, TextBlock
from ..hints import (
    FLAG,
    INLINE,
    JOIN,
    LENGTHS,
    MEDIA,
    MODEL_IN_BODY,
    TEXT,
    Hint,
    mark_keys,
)
from ..wire.extras import Extras
from .schema_layout import LAYOUTS

EXTRAS = Extras("bedrock")

# fmt: off
HINTS = (
    MODEL_IN_BODY,
    Hint("$no_messages", (Conversation,), FLAG, "It has no `messages` key."),
    Hint("$schema_layout", (Conversation,), LAYOUTS, "How the text of the response schema is laid out."),
    Hint("$schema_text", (Conversation,), TEXT, "In documents of 0.1.0: that text, which is sent while it agrees with the schema."),
    JOIN,
    INLINE,
    Hint("$guarded", (TextBlock,), FLAG, "It is `guardContent`."),
    Hint("$json", (TextBlock,), FLAG, "It is JSON among a result's other blocks."),
    Hint("$cited", (TextBlock, Citation), LENGTHS, "A text is `citationsContent`. It, or a citation's quote, is in pieces of these lengths."),
    Hint("$format", MEDIA, TEXT, "The word for its format."),
    Hint("$encoded", (ReasoningBlock,), FLAG, "Its signature is base64 already."),
    Hint("$own", (Citation,), FLAG, "It came from Converse, and can go back."),
    Hint("$source", (Citation,), FLAG, "Its URL is under `source`."),
    Hint("$strict", (FunctionTool,), FLAG, "It spells out `strict: false`."),
    mark_keys("cachePoint"),
)
# fmt: on
