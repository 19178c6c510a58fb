"""Which formats a body can be in, and whether a reader has found its content."""

from collections.abc import Callable
from typing import Any, NamedTuple

from .adapt.adapting import adapt
from .formats.bodies import translate_request, translate_response
from .formats.clues import clue_against
from .formats.hints import is_usual_role
from .formats.registry import Unchecked, format_names, load_format
from .formats.target import Target
from .formats.wire.values import copied, holds_content
from .model import Conversation, Message, OtherBlock, Response, ValidationError
from .reports import FormatError, ProviderError

Translate = Callable[[str], tuple[Conversation | Response, Target]]
"""Reads one record as the format of this name."""


class _Doubts(NamedTuple):
    """What speaks against reading a body in one format, the weightiest first."""

    unknown_parts: int
    is_other_model: bool
    broken_rules: int
    is_rare_format: bool


def formats_of(body: Any) -> list[str]:
    try:
        data = copied(body)
    except FormatError:
        return []
    return likely_formats(data, lambda name: translate_request(data, name)) or likely_formats(
        data, lambda name: translate_response(data, name, candidate=0)
    )


def likely_formats(data: Any, translate: Translate) -> list[str]:
    doubts: dict[str, _Doubts] = {}
    for name in format_names():
        if clue_against(data, load_format(name).clues) is None:
            try:
                value, target = translate(name)
            except (ValueError, ProviderError):
                continue
            found = _doubts_about(value, target)
            if found is not None and not _is_row_of_texts(data, target):
                doubts[name] = found
    return sorted(doubts, key=doubts.__getitem__)


def _refuse_without_content(conversation: Conversation, body: Any, target: Target) -> None:
    """Raises `FormatError` where the reader found nothing that it knows, and passed something by."""
    if _has_known_content(conversation.messages):
        return
    path = clue_against(body, target.format.clues)
    if path is not None and formats_of(body):
        raise FormatError(f"this is not {target.name}", path, "format")
    if _has_unread_content(conversation, target):
        path = f"/{target.format.messages_key}" if type(body) is dict else ""
        raise FormatError(f"no content of {target.name} is found here", path, "format")


def with_likely_format(error: FormatError, body: Any, format: Unchecked) -> FormatError:
    """`error`, saying what the body looks like where it plainly is something else."""
    data = body if type(body) in (dict, list) else None
    if clue_against(data, load_format(format).clues) is None:
        return error
    names = likely_formats(data, lambda name: translate_request(data, name))
    if not names:
        return error
    return FormatError(f"{error.message}; it looks like {names[0]}", error.path, error.code)


def _doubts_about(value: Conversation | Response, target: Target) -> _Doubts | None:
    """None where this reading misses the content."""
    clues = target.format.clues
    is_rare = not (clues and clues.is_common)
    if isinstance(value, Response):
        has_content = _has_known_content([value.message]) or value.finish_reason
        return _Doubts(0, not target.is_home, 0, is_rare) if has_content else None
    blocks = [block for message in value.messages for block in message.content_blocks]
    if _has_unread_content(value, target) or (blocks and not _has_known_content(value.messages)):
        return None
    if not all(is_usual_role(target.extras.get(each, "$role") or "") for each in value.messages):
        return None  # More likely a slip of the pen than a sign of a format that takes any word.
    keys = target.format.keys
    names = [keys.usual_spelling(key) for key, _ in target.extras.unread(value)]
    unknown = sum(name not in keys.request.known for name in names)
    unknown += sum(type(block) is OtherBlock for block in blocks)
    try:
        broken = sum(each.is_mended for each in adapt(value, target)[1])
    except ValidationError:
        return None
    if clues and not set(names).isdisjoint(clues.telling_keys.split()):
        broken -= 1  # Such a key weighs as much as one rule.
    return _Doubts(unknown, not target.is_home, broken, is_rare)


def _is_row_of_texts(data: Any, target: Target) -> bool:
    """As in a data set, where one column happens to have the name of the format's prompt."""
    if (
        target.model
        or type(data) is not dict
        or type(data.get(target.format.messages_key)) is not str
    ):
        return False
    return any(target.format.keys.request.is_unknown_content(*item) for item in data.items())


def _has_known_content(messages: list[Message]) -> bool:
    for message in messages:
        for block in message.content_blocks:
            if type(block) is not OtherBlock:
                return True
    return False


def _has_unread_content(conversation: Conversation, target: Target) -> bool:
    """Whether a message, or the whole prompt, stands under a key that the format does not have."""
    keys, unread = target.format.keys, target.extras.unread
    for message in conversation.messages:
        for key, value in () if message.content_blocks else unread(message):
            if keys.content.is_unknown_content(keys.usual_spelling(key), value):
                return True
    lists = {load_format(name).messages_key for name in format_names()}
    return any(key in lists and holds_content(value) for key, value in unread(conversation))


def read_content(
    body: Any, format: Unchecked, model: Unchecked, vendor: Unchecked
) -> tuple[Conversation, Target]:
    """The translation of a body, unless the reader has missed all that it says."""
    conversation, target = translate_request(body, format, model, vendor)
    _refuse_without_content(conversation, body, target)
    return conversation, target
