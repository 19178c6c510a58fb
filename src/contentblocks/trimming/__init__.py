"""Fits a history to a budget of tokens, in a way that keeps the prompt cache."""

from dataclasses import replace

from ..counting.meter import CountTokens
from ..counting.prompts import Sizes
from ..formats.registry import FormatName, target_for
from ..model import Conversation, Message, checked_copy
from .cut import Summary, trim_sized

__all__ = ["Summary", "trim", "trim_sized"]


def trim(
    conversation: Conversation,
    budget: int | None,
    format: FormatName,
    *,
    model: str | None = None,
    vendor: str | None = None,
    tokenizer: CountTokens | None = None,
    summary: Summary | None = None,
) -> tuple[Conversation, list[Message]]:
    """A copy that `count_tokens` puts at `budget` or under, and what was removed from it.

    A budget of None is the model's window less its output. `summary` is put in the place of what
    goes: a text, or a function that makes one from those messages.

    Raises `BudgetError` where what must stay is over the budget.
    """
    copy = checked_copy(conversation, "Conversation")
    sizes = Sizes(copy, target_for(copy, format, model, vendor), tokenizer)
    kept, removed = trim_sized(sizes, budget, summary)
    return replace(copy, messages=kept), removed
