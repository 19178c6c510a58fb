"""The target of a format that has only roles and text."""

from ..adapt import rules
from ..adapt.state import Adaptation
from ..model import ToolUseBlock
from .hints import BLOCKS
from .target import OwnRule, Target, applies_to


class TextOnly(Target):
    """Its writer is given system, user and assistant messages of text. All else is listed."""

    needs_model = False
    has_tools_and_settings = False

    def own_rules(self) -> list[OwnRule]:
        return [leave_out_call]

    def takes_reasoning(self, block: object, conversation: object) -> bool:
        return False

    def takes_citation(self, citation: object) -> bool:
        return False

    def holds_other(self, node: object, place: object) -> bool:
        return False

    def takes_options(self, node: object, role: str) -> bool:
        return type(node) not in BLOCKS


@applies_to(ToolUseBlock)
def leave_out_call(call: ToolUseBlock, state: Adaptation) -> None:
    """Its result, which then answers nothing, goes too."""
    state.breaks(rules.UNSUPPORTED, call, type="calls")
