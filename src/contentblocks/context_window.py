"""Whether a prompt fits its model."""

from functools import partial
from itertools import accumulate
from typing import Any

from .adapt import rules
from .adapt.findings import Finding
from .caching.tokens import Meter
from .formats.target import Target
from .model import Conversation, TextBlock, ToolResultBlock, ToolUseBlock

_FRAME = 50


def past_the_window(request: Conversation, target: Target) -> list[Finding]:
    """`request` is adapted, so what will not be sent does not count."""
    limit = target.facts.context_window
    if limit is None or target.extras.get(request, "truncation") == "auto":
        return []
    meter, blocks = Meter(target.facts), [b for m in request.messages for b in m.content_blocks]
    nodes: list[Any] = [
        *blocks,
        *(tool for tool in request.tools or () if not target.is_deferred(tool)),
    ]
    for measure in (partial(_at_most, meter=meter), meter.size):
        if not any(total > limit for total in accumulate(map(measure, nodes))):
            return []
    path, details = "/messages", {"limit": limit}
    return [Finding(rules.CONTEXT_WINDOW, request, path, path, details, True, False)]


def _at_most(node: Any, meter: Meter) -> int:
    """Quicker than an estimate. No character counts for more than two tokens."""
    if type(node) is TextBlock:
        return _FRAME + 2 * len(node.text)
    if type(node) is ToolUseBlock:
        return _FRAME + 2 * len(str(node.arguments))
    if type(node) is ToolResultBlock and type(node.content) is str and node.content:
        return _FRAME + 2 * len(node.content)
    return meter.size(node)
