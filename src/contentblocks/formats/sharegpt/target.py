"""What a ShareGPT row can hold: text, calls and their results."""

from typing import Any

from ...adapt import rules
from ...model import Conversation, ReasoningBlock, ToolUseBlock
from ..hints import BLOCKS
from ..stores.targets import DataSet
from ..target import Place
from ..wire.extras import Node
from ..wire.marks import Markable


class ShareGpt(DataSet):
    # No result names its call, so only their order pairs them.
    tolerates = DataSet.tolerates - {rules.MISPLACED_RESULT.code}
    ordered_results = True
    error_flag = False
    image_sources = file_sources = ()

    def takes_reasoning(self, block: ReasoningBlock, conversation: Conversation) -> bool:
        return False

    def takes_result_name(self, result: Any) -> bool:
        return False

    def holds_other(self, node: Markable, place: Place) -> bool:
        return False

    def takes_options(self, node: Node, role: str) -> bool:
        return type(node) is ToolUseBlock or type(node) not in BLOCKS
