"""What LangChain's messages can hold."""

from ...adapt import rules
from ..stores.rules import put_json_before_media
from ..stores.targets import NotingStore, is_block_of_a_format
from ..target import OwnRule, Place
from ..wire.marks import Markable


class LangChain(NotingStore):
    tolerates = NotingStore.tolerates - {rules.ARGUMENTS.code}
    has_refusals = spells_refusals = True
    text_arguments = True

    def own_rules(self) -> list[OwnRule]:
        return [put_json_before_media]

    def holds_other(self, node: Markable, place: Place) -> bool:
        """What a provider's own tool did is kept as LangChain keeps it: as a `non_standard` block."""
        return super().holds_other(node, place) or (
            place == "assistant" and is_block_of_a_format(node)
        )
