"""What the two OpenAI formats accept alike."""

import re
from collections.abc import Mapping
from typing import Any

from ...model import (
    Base64Source,
    Conversation,
    FileBlock,
    FileIdSource,
    FunctionTool,
    Message,
    Tool,
    ToolResultBlock,
)
from ...reports import Severity, quote
from ..wire.marks import BREAKPOINT
from ..wire.media import EXTENSION_OF_TYPE, Media
from . import rules
from .fit import Fit
from .rules import Rule
from .target import Place, Target

FORMAT_NAME = Rule(
    "format-name", "adapted", "{format} needs a plain name for the schema", "it is named {name}"
)


class OpenAi(Target):
    tolerates = rules.BLANKS
    severities: Mapping[str, Severity | None] = dict.fromkeys(
        (rules.EMPTY_MESSAGE.code, rules.EMPTY_RESULT.code)
    )
    text_arguments = True
    error_flag = False
    has_refusals = True
    has_detail = True
    has_allowed_tools = True
    strict_requires_all = True
    names_response_format = True

    def configure(self) -> None:
        if self.facts.explicit_breakpoints:
            self.mark_key, self.mark_limit, self.mark_ttls = BREAKPOINT, None, ("5m",)

    @property
    def file_issuer(self) -> str:
        return self.vendor or "openai"

    def holds_file(self, source: FileIdSource) -> bool:
        return source.issuer in (None, self.file_issuer)

    def takes_system_after(self, previous: Message) -> bool:
        return True

    def can_mark(self, node: Any, place: Place) -> bool:
        """A result's mark goes on its last part, so it needs one."""
        return type(node) is not ToolResultBlock or node.content != []

    def fit_media(self, block: Media, fit: Fit) -> Media:
        """Inline files need a name with the right extension, and other files take none."""
        if not isinstance(block, FileBlock):
            return block
        media_type, name = block.media_type or "", None
        if type(block.source) is Base64Source and not media_type.startswith("audio/"):
            name = block.filename or "document"
            extension = "." + EXTENSION_OF_TYPE.get(media_type, "bin")
            name += "" if name.lower().endswith(extension) else extension
        if name == block.filename:
            return block
        if name is None:
            mend = fit.breaks(rules.FIELD, block, "/filename")
        else:
            mend = fit.breaks(rules.FILE_NAME, block, name=quote(name))
        return fit.edit(block, filename=name) if mend else block

    def fit_whole(self, conversation: Conversation, fit: Fit) -> None:
        settings = conversation.settings
        wanted = settings and settings.response_format
        if settings and wanted and wanted.schema is not None:
            name = re.sub(r"[^a-zA-Z0-9_-]", "_", wanted.name or "response")[:64]
            field = "/settings/response_format"
            if name != wanted.name and fit.breaks(
                FORMAT_NAME, conversation, field, name=quote(name)
            ):
                settings.response_format = fit.edit(wanted, name=name)


def free_text_tool(fields: Any) -> list[Tool] | None:
    """A custom tool as a function of one string, which is how its calls are sent elsewhere."""
    if type(fields) is not dict or type(fields.get("name")) is not str:
        return None
    if "grammar" in str(fields.get("format")):  # the model would miss its syntax
        return None
    schema: Any = {"type": "object", "properties": {"input": {"type": "string"}}}
    return [
        FunctionTool(fields["name"], fields.get("description"), schema | {"required": ["input"]})
    ]
