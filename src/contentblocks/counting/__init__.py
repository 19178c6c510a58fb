"""Token counts, estimated without a tokenizer."""

from ..adapt.intake import take_in
from ..formats.registry import FormatName, target_for
from ..model import Conversation, Usage
from .meter import CountTokens
from .prompts import Sizes


def count_tokens(
    conversation: Conversation,
    format: FormatName,
    *,
    model: str | None = None,
    vendor: str | None = None,
    tokenizer: CountTokens | None = None,
    usage: Usage | None = None,
) -> int:
    """An estimate of the input tokens of the request.

    `tokenizer` gives the tokens of a text. `usage` is that of the conversation's last reply, so
    that only what came after the request for it is estimated.
    """
    copy, _ = take_in(conversation)
    return Sizes(copy, target_for(copy, format, model, vendor), tokenizer).total(usage)
