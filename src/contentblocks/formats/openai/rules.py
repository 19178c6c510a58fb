"""The rules that both OpenAI formats have."""

import re

from ...adapt import rules
from ...adapt.rules import Rule
from ...adapt.state import Adaptation
from ...model import Conversation, FileBlock
from ...reports import quote
from ..target import applies_to
from ..wire.media import EXTENSION_OF_TYPE

FORMAT_NAME = Rule(
    "format-name", "adapted", "{format} needs a plain name for the schema", "it is named {name}"
)


@applies_to(FileBlock)
def name_file(block: FileBlock, state: Adaptation) -> FileBlock:
    """An inline file needs a name with the right extension."""
    if not state.target.takes_filename(block):
        return block
    name = block.filename or "document"
    extension = "." + EXTENSION_OF_TYPE.get(block.media_type or "", "bin")
    name += "" if name.lower().endswith(extension) else extension
    if name != block.filename and state.breaks(rules.FILE_NAME, block, name=quote(name)):
        return state.edit(block, filename=name)
    return block


@applies_to(Conversation)
def name_response_format(request: Conversation, state: Adaptation) -> None:
    settings = request.settings
    wanted = settings and settings.response_format
    if settings and wanted and wanted.type == "json" and wanted.schema is not None:
        name = re.sub(r"[^a-zA-Z0-9_-]", "_", wanted.name or "response")[:64]
        field = "/settings/response_format"
        if name != wanted.name and state.breaks(FORMAT_NAME, request, field, name=quote(name)):
            settings.response_format = state.edit(wanted, name=name)
