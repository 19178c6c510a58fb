"""What LangChain's messages can hold, and what its own blocks are to other formats."""

from typing import Any

from ...adapt import rules
from ..stores.targets import NotingStore, is_block_of_a_format, put_json_before_media
from ..target import OwnRule, Place
from ..wire.steps import step_call, step_result, steps, take
from ..wire.values import Wire
from .hints import KEYS


class LangChain(NotingStore):
    tolerates = NotingStore.tolerates - {rules.ARGUMENTS.code}
    has_refusals = spells_refusals = True
    text_arguments = True

    def own_rules(self) -> list[OwnRule]:
        return [put_json_before_media]

    def holds_other(self, node: Any, place: Place) -> bool:
        """What a provider's own tool did is kept as LangChain keeps it: as a `non_standard` block."""
        return super().holds_other(node, place) or (
            place == "assistant" and is_block_of_a_format(node)
        )


def export_block(name: str, part: Wire) -> list[Any] | None:
    if name == "server_tool_call":
        return steps(step_call(*take(part, "id", "name", "args")))
    if name == "server_tool_result":
        call_id, output, status = take(part, "tool_call_id", "output", "status")
        return steps(step_result(call_id, output, status == "error", KEYS.opaque))
    return None
