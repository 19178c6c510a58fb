"""A chat template's own rules."""

from ...adapt import rules
from ...adapt.state import Adaptation
from ...model import AssistantMessage, FileBlock, Message, ReasoningBlock
from ..target import applies_to
from ..wire.media import type_of


@applies_to(AssistantMessage)
def list_signatures(message: Message, state: Adaptation) -> Message:
    for block in message.content_blocks:
        if type(block) is ReasoningBlock and block.signature is not None:
            state.breaks(rules.FIELD, block, "/signature")
    return message


@applies_to(FileBlock)
def state_kind_of_recording(block: FileBlock, state: Adaptation) -> FileBlock:
    """A part's type says whether it is audio or video, which only the URL may have shown."""
    media_type = type_of(block)
    is_stated = str(block.media_type).startswith(("audio/", "video/"))
    return block if is_stated else state.edit(block, media_type=media_type)
