"""Whether a prompt fits its model."""

from ..adapt import rules
from ..adapt.findings import Finding
from ..formats.target import Target
from ..model import Conversation
from .prompts import Sizes


def past_the_window(request: Conversation, target: Target) -> list[Finding]:
    """`request` is adapted, so what will not be sent does not count."""
    limit = target.context_window(request)
    if limit is None or target.extras.get(request, "truncation") == "auto":
        return []
    if Sizes(request, target).total() <= limit:
        return []
    path, details = "/messages", {"limit": limit}
    return [Finding(rules.CONTEXT_WINDOW, request, path, path, details, is_mended=False)]
