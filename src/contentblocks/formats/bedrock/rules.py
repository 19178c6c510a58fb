"""Converse's own rules."""

import re

from ...adapt import rules
from ...adapt.rules import Rule
from ...adapt.state import Adaptation
from ...adapt.turns import previous_kind, reply_before
from ...model import (
    Conversation,
    FileBlock,
    FunctionTool,
    Message,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    UserMessage,
)
from ...reports import quote
from ..target import applies_to
from .media import kind_of

# fmt: off
NO_TOOL_CONFIG = Rule("tool-history", "adapted", "{format} needs a tool list where the history has calls", "a placeholder tool is sent", "error")
LONE_DOCUMENT = Rule("lone-document", "adapted", "{format} needs text beside a document", "a short one is added", "warning")
EMPTY_DESCRIPTION = Rule("empty-description", "adapted", "the tool's description is empty", "it is left out", "warning")
MANY_DOCUMENTS = Rule("many-documents", None, "the request has more than five documents", "send fewer", "warning")
# fmt: on

_NO_TOOLS = "No tools are available. Never call this one; answer in text."
_MOST_DOCUMENTS = 5


@applies_to(FileBlock)
def name_document(block: FileBlock, state: Adaptation) -> FileBlock:
    if kind_of(block) != "document":
        return block
    taken = state.file_names
    plain = " ".join(re.sub(r"[^a-zA-Z0-9()\[\]-]", " ", block.filename or "").split())
    name = stem = plain[:200] or "document"
    while name in taken:
        taken[stem] += 1
        name = f"{stem[:190].strip()} ({taken[stem]})"
    taken[name] = 1
    if len(taken) == _MOST_DOCUMENTS + 1:
        state.breaks(MANY_DOCUMENTS, state.original, "/messages")
    if name != block.filename and state.breaks(rules.FILE_NAME, block, name=quote(name)):
        return state.edit(block, filename=name)
    return block


@applies_to(UserMessage)
def keep_results_uncrowded(message: UserMessage, state: Adaptation) -> Message:
    """Neighbours of one role share a turn, and some content may not share that of results."""
    previous, facts = previous_kind(state), state.target.facts
    is_beside = (
        state.notes.get("beside results") if previous is UserMessage else previous is ToolMessage
    )
    may_be_claude = facts.family in ("claude", None)
    if is_beside and (facts.results_alone or (may_be_claude and _has_document(message))):
        reply_before(message, state)
        is_beside = False
    state.notes["beside results"] = is_beside
    return message


@applies_to(UserMessage)
def add_text_to_document(message: UserMessage, state: Adaptation) -> Message:
    blocks = message.content_blocks
    if not state.file_names or any(type(block) is TextBlock for block in blocks):
        return message
    if _has_document(message) and state.breaks(LONE_DOCUMENT, message):
        text = state.derive(TextBlock("(attached)"), blocks[0])
        return state.with_blocks(message, [text, *blocks])
    return message


@applies_to(ToolResultBlock)
def leave_out_status(result: ToolResultBlock, state: Adaptation) -> ToolResultBlock:
    """Failures have their label already, so only the flag of a success is left."""
    if result.is_error is False and state.breaks(rules.FIELD, result, "/is_error"):
        return state.edit(result, is_error=None)
    return result


@applies_to(FunctionTool)
def leave_out_empty_description(tool: FunctionTool, state: Adaptation) -> FunctionTool:
    if tool.description == "" and state.breaks(EMPTY_DESCRIPTION, tool, "/description"):
        return state.edit(tool, description=None)
    return tool


@applies_to(Conversation)
def add_placeholder_tool(request: Conversation, state: Adaptation) -> None:
    if not request.tools and state.call_count and state.breaks(NO_TOOL_CONFIG, request, "/tools"):
        request.tools = [FunctionTool("no_tools", _NO_TOOLS, {"type": "object", "properties": {}})]


def _has_document(message: Message) -> bool:
    return any(type(b) is FileBlock and kind_of(b) == "document" for b in message.content_blocks)
