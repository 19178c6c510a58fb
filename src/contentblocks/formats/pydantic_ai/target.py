"""What Pydantic AI's messages can hold, and what its own parts are to other formats."""

from typing import Any

from ...adapt import rules
from ...adapt.rules import Rule
from ...adapt.state import Adaptation
from ...model import (
    AssistantMessage,
    Base64Source,
    FileIdSource,
    Message,
    OtherBlock,
    SystemMessage,
    TextBlock,
    ToolMessage,
    UrlSource,
)
from ..stores.targets import (
    NotingStore,
    is_block_of_a_format,
    name_every_result,
    put_json_before_media,
)
from ..target import OwnRule, Place, applies_to
from ..wire.arguments import compact
from ..wire.media import Media
from ..wire.steps import step_call, step_result, steps, take
from ..wire.values import Wire
from .hints import EXTRAS, KEYS, PROVIDER_OF_ISSUER

# fmt: off
PARKED = Rule("parked-block", "adapted", "{format} has no part for this block", "it is stored as a built-in call, which an agent does not send")
# fmt: on

# An agent keeps these for itself, and no model is shown them.
_NOT_FOR_MODELS = (
    "cache-point",
    "instruction-baseline",
    "model-settings-delta",
    "tool-availability-delta",
    "capability-load-delta",
)


class PydanticAi(NotingStore):
    tolerates = NotingStore.tolerates - {rules.ARGUMENTS.code}
    text_arguments = True
    split_messages = (SystemMessage, ToolMessage)
    image_sources = file_sources = (Base64Source, UrlSource, FileIdSource)

    def own_rules(self) -> list[OwnRule]:
        return [put_json_before_media, name_every_result, report_parked_blocks]

    def holds_other(self, node: Any, place: Place) -> bool:
        if super().holds_other(node, place):
            return place != "system"
        return place == "assistant" and is_block_of_a_format(node)

    def takes_options(self, node: Any, role: str) -> bool:
        is_bare_text = type(node) is TextBlock and role == "tool"
        return not is_bare_text and super().takes_options(node, role)

    def takes_arguments_as_text(self, call: Any, is_unparsed: bool) -> bool:
        return True

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        source = block.source
        if type(source) is Base64Source:
            return media_type is not None
        if type(source) is FileIdSource and place != "assistant":
            return source.issuer in PROVIDER_OF_ISSUER or EXTRAS.has(block)
        return type(source) is UrlSource and place != "assistant"


@applies_to(AssistantMessage)
def report_parked_blocks(message: Message, state: Adaptation) -> Message:
    for block in message.content_blocks:
        if type(block) is OtherBlock and not block.type.startswith(EXTRAS.prefix):
            state.breaks(PARKED, block)
    return message


def export_block(name: str, part: Wire) -> list[Any] | None:
    if name == "builtin-tool-call":
        return steps(step_call(*take(part, "tool_call_id", "tool_name", "args")))
    if name == "builtin-tool-return":
        call_id, content, _ = take(part, "tool_call_id", "content", "tool_name")
        return steps(step_result(call_id, content, part.get("outcome") == "failed", KEYS.opaque))
    if name == "structured-content" and "value" in part:
        return [TextBlock(part.pop("content", None) or compact(part.pop("value")))]
    if name == "compaction" and type(part.get("content")) is str:
        return [TextBlock(part.pop("content"))]
    return [] if name in _NOT_FOR_MODELS else None
