"""Runs all the rules, in the order in which a provider reads the prompt."""

from typing import Any, TypeGuard

from ...model import (
    AssistantMessage,
    Base64Source,
    Conversation,
    ImageBlock,
    Settings,
    ToolResultBlock,
)
from . import rules
from .fit import Fit, shallow_copy
from .foreign import list_foreign_options
from .history import fit_messages
from .marks import fit_marks
from .settings import fit_settings
from .tools import fit_tools, report_repeated_tools


def fit_conversation(fit: Fit) -> Conversation:
    """What the target's writer is to write. It shares all that is unchanged with the original."""
    original, target = fit.original, fit.target
    if original.provider_options:
        list_foreign_options(original, fit)
    tools = fit_tools(original.tools, fit) if original.tools else None
    messages = fit_messages(fit)
    settings = shallow_copy(original.settings) if original.settings else Settings()
    settings.model = target.model
    fitted = Conversation(messages, tools, settings, original.provider_options)
    fit.derive(fitted, original)
    fit_settings(fitted, settings, fit)
    target.fit_whole(fitted, fit)
    if fit.marked:
        fit_marks(fitted, fit)
    return fitted


def inspect_conversation(fitted: Conversation, fit: Fit) -> None:
    """Report the problems that no writer can mend."""
    target = fit.target
    if target.needs_model and target.model is None:
        fit.report(rules.NO_MODEL, fitted, "/settings/model", sure=False)
    report_repeated_tools(fitted.tools or (), fit)
    if not fitted.messages:
        fit.report(rules.NO_MESSAGES, fitted, "/messages")
    elif type(fitted.messages[-1]) is AssistantMessage and not target.facts.prefill:
        fit.report(rules.PREFILL, fitted.messages[-1])
    _report_image_limits(fitted, fit)
    target.inspect(fitted, fit)


def _report_image_limits(conversation: Conversation, fit: Fit) -> None:
    most, longest = fit.target.max_images, fit.target.max_image_length
    if most is None or longest is None:
        return
    images = [
        part
        for message in conversation.messages
        for block in message.content_blocks
        for part in (block.content if _has_parts(block) else [block])
        if type(part) is ImageBlock
    ]
    if len(images) > most:
        fit.report(rules.MANY_IMAGES, images[most], limit=most)
    for image in images:
        if type(image.source) is Base64Source and len(image.source.data) > longest:
            fit.report(rules.LARGE_IMAGE, image, limit=longest >> 20)


def _has_parts(block: Any) -> TypeGuard[ToolResultBlock]:
    return type(block) is ToolResultBlock and type(block.content) is list
