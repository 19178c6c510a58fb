"""PAR's message array, and the object that may hold it, both ways."""

from typing import Any

from ...model import Conversation, Message
from ..stores.messages import ToolNames
from ..target import Target
from ..wire.reading import Unread, need, objects
from ..wire.values import Wire
from . import generations
from .blocks import REASONING
from .generations import Generation
from .hints import EXTRAS
from .messages import KINDS, MessageWriter, read_message
from .placing import generation_for
from .records import variant

_ROLES = {kind: role for role, kind in KINDS.items()}


def read_request(body: Any, target: Target) -> Conversation:
    records = objects(body if type(body) is dict else {"messages": body}, "messages")
    conversation = Conversation([])
    found = [_generation(record) for record in records]
    newest = max(found, key=lambda generation: generation.since, default=None)
    for record, generation in zip(records, found, strict=True):
        pieces = read_message(record, generation, target)
        if newest and not _is_written_alike(record, generation, newest):
            for piece in pieces:
                EXTRAS.set_hint(piece, "$version", generation.name)
        conversation.messages += pieces
    if newest and newest is not generations.REASONING_FIELD:
        EXTRAS.set_hint(conversation, "$version", newest.name)
    if type(body) is dict:
        EXTRAS.keep(EXTRAS.set_hint(conversation, "$object"), Unread(body, "messages"))
    return conversation


def _generation(record: Wire) -> Generation:
    """The oldest generation that writes such a record."""
    if "content_blocks" not in record and "content" in record:
        return generations.STRING
    items = need(record, "content_blocks", list)
    blocks = [variant(items, index, dict) for index in range(len(items))]
    has_detail = any(tag == "Image_block" and "detail" in fields for tag, fields in blocks)
    if any(tag in REASONING for tag, _ in blocks):
        return generations.REASONING_BLOCKS
    if "reasoning_content" in record:
        return generations.DETAIL if has_detail else generations.REASONING_FIELD
    return generations.REASONING_BLOCKS if has_detail else generations.BLOCKS


def _is_written_alike(record: Wire, own: Generation, other: Generation) -> bool:
    if (own.has_blocks, own.has_reasoning_field) != (other.has_blocks, other.has_reasoning_field):
        return False
    tags = [tag for tag, _ in record.get("content_blocks", ())]
    return own.has_detail == other.has_detail or "Image_block" not in tags


def write_request(conversation: Conversation, target: Target) -> Any:
    records: list[Wire] = []
    names = ToolNames()
    for role, message, blocks in _rejoined(conversation, target.version):
        names.note(message)
        generation = generation_for(message, conversation, target.version)
        writer = MessageWriter(generation, as_read=target.version is None)
        if writer.are_messages(message, blocks):
            records += [writer.result(block, message, names) for block in blocks]
        else:
            records.append(writer.message(role, message, blocks))
    if EXTRAS.get(conversation, "$object"):
        return EXTRAS.restore({"messages": records}, conversation)
    return records


def _rejoined(
    conversation: Conversation, version: str | None
) -> list[tuple[str, Message, list[Any]]]:
    """Each record's role, first message and blocks. Reading had split those that held results."""
    groups: list[tuple[str, Message, list[Any]]] = []
    for message in conversation.messages:
        role = EXTRAS.get(message, "$role") or _ROLES[type(message)]
        may_join = generation_for(message, conversation, version).has_blocks
        if groups and groups[-1][0] == role and may_join and EXTRAS.get(message, "$join"):
            groups[-1][2].extend(message.content_blocks)
        else:
            groups.append((role, message, list(message.content_blocks)))
    return groups
