"""What anyllm's records have no place for."""

from ...adapt import rules
from ...adapt.state import Adaptation
from ...model import ReasoningBlock
from ..stores.rules import FOREIGN_SIGNATURE
from ..target import Target, applies_to


def is_foreign(block: ReasoningBlock, target: Target) -> bool:
    """A record does not name a signature's issuer: its model stands for that."""
    return target.vendor is not None and block.issuer not in (None, target.vendor)


@applies_to(ReasoningBlock)
def leave_out_foreign_signature(block: ReasoningBlock, state: Adaptation) -> ReasoningBlock:
    if not block.signature:
        return block
    if is_foreign(block, state.target) and state.breaks(FOREIGN_SIGNATURE, block, "/signature"):
        return state.edit(block, signature=None)
    if block.issuer not in (None, state.target.vendor):
        state.breaks(rules.FIELD, block, "/issuer")
    return block
