"""Gemini's own rules. That on signatures holds on its Chat endpoint too."""

from ...adapt.rules import FOREIGN_OPTIONS, Rule
from ...adapt.state import Adaptation
from ...adapt.turns import previous_kind
from ...model import (
    AssistantMessage,
    Conversation,
    Message,
    ReasoningBlock,
    ToolUseBlock,
)
from ...reports import quote
from ..target import applies_to
from ..wire.texts import is_bare_signature
from .hints import EXTRAS
from .spelling import camel

_PLACEHOLDER = "skip_thought_signature_validator"
_MEDIA_TYPE_KEYS = ("responseMimeType", "response_mime_type")
_RESPONSE_KEYS = ("responseMimeType", "responseSchema", "responseJsonSchema")

# fmt: off
UNSIGNED_CALL = Rule("unsigned-call", "adapted", "Gemini needs a thought signature on the first call of a step", "the documented placeholder is sent", "warning", per_model=True)
# fmt: on


@applies_to(AssistantMessage)
def sign_first_call(message: AssistantMessage, state: Adaptation) -> Message:
    """Only the current turn is checked, but all are signed, so that old turns never change."""
    if state.notes.get("step has a call") and previous_kind(state) is AssistantMessage:
        return message
    state.notes["step has a call"] = False
    blocks = message.content_blocks
    for index, block in enumerate(blocks):
        if type(block) is ToolUseBlock:
            state.notes["step has a call"] = True
            is_signed = index > 0 and is_bare_signature(blocks[index - 1])
            if is_signed or not state.breaks(UNSIGNED_CALL, block):
                return message
            signed = [*blocks[:index], ReasoningBlock("", _PLACEHOLDER), *blocks[index:]]
            return state.edit(message, content_blocks=signed)
    return message


@applies_to(Conversation)
def leave_out_replaced_schema(request: Conversation, state: Adaptation) -> None:
    """The schema of an unusual media type stays an option, and must not outlive a new format."""
    if not (request.provider_options and request.settings and request.settings.response_format):
        return
    for name in ("generationConfig", "generation_config"):
        config = EXTRAS.get(request, name)
        if type(config) is dict and any(config.get(key) for key in _MEDIA_TYPE_KEYS):
            old = [key for key in config if camel(key) in _RESPONSE_KEYS]
            for key in old:
                field = f"/provider_options/gemini/{name}/{key}"
                state.breaks(FOREIGN_OPTIONS, request, field, key=quote(key))
            kept = {key: value for key, value in config.items() if key not in old}
            bare = state.without_options(request, name)
            request.provider_options = EXTRAS.set_hint(bare, name, kept).provider_options
