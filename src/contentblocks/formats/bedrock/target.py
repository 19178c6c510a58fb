"""What Converse accepts. That depends on the model behind it."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from ...model import (
    AssistantMessage,
    Base64Source,
    Conversation,
    FileBlock,
    FunctionTool,
    ImageBlock,
    Message,
    OtherBlock,
    ReasoningBlock,
    ResponseFormat,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    UrlSource,
    UserMessage,
)
from ...reports import Severity, quote
from ..fitting import rules
from ..fitting.fit import Fit
from ..fitting.history import add_replies, follows_later_system, open_with_user
from ..fitting.rules import Rule
from ..fitting.target import Place, Target
from ..wire.extras import Extras
from ..wire.marks import CACHE_POINT
from ..wire.media import PDF, TYPE_OF_EXTENSION, Media
from ..wire.values import strings_in

EXTRAS = Extras("bedrock")

# fmt: off
NO_TOOL_CONFIG = Rule("tool-history", "adapted", "{format} needs a tool list where the history has calls", "a placeholder tool is sent", "error")
LONE_DOCUMENT = Rule("lone-document", "adapted", "{format} needs text beside a document", "a short one is added", "warning")
EMPTY_DESCRIPTION = Rule("empty-description", "adapted", "the tool's description is empty", "it is left out", "warning")
MANY_DOCUMENTS = Rule("many-documents", None, "the request has more than five documents", "send fewer", "warning")
# fmt: on

_EXTENSIONS = {
    "image": ("png", "jpeg", "gif", "webp"),
    "document": ("pdf", "csv", "doc", "docx", "xls", "xlsx", "html", "txt", "md"),
    "video": ("mkv", "mov", "mp4", "webm", "flv", "mpeg", "wmv"),
    "audio": ("mp3", "opus", "wav", "aac", "flac", "ogg", "m4a"),
}
FORMAT_OF_TYPE = {TYPE_OF_EXTENSION[name]: name for names in _EXTENSIONS.values() for name in names}
FORMAT_OF_TYPE["video/3gpp"] = "three_gp"
MEDIA_KINDS = tuple(_EXTENSIONS)

_NO_TOOLS = "No tools are available. Never call this one; answer in text."
_MOST_DOCUMENTS = 5


def kind_of(block: Media) -> str:
    """The key under which Converse has this media."""
    if type(block) is ImageBlock:
        return "image"
    kind = (block.media_type or "").partition("/")[0]
    return kind if kind in ("video", "audio") else "document"


class Bedrock(Target):
    extras = EXTRAS
    severities: Mapping[str, Severity | None] = {rules.EMPTY_MESSAGE.code: "warning"}
    needs_model = False
    call_id = re.compile(r"[a-zA-Z0-9_-]{1,64}")  # Claude refuses the . and : that Converse allows
    typed_urls = True
    needs_tool_schema = True
    closes_response_schema = True
    has_choice_none = False
    has_serial_calls = False
    names_response_format = True
    max_temperature = 1
    max_images = 20
    max_image_length = 5 << 20
    vital_options = frozenset({"promptVariables", "document.context", "outputConfig.textFormat"})

    def configure(self) -> None:
        facts = self.facts
        self.may_be_claude = facts.family in ("claude", None)
        self.blank_stops = facts.family != "claude"
        if facts.family != "claude":
            self.severities = {**self.severities, **dict.fromkeys(rules.BLANKS, "warning")}
        self.error_flag = facts.result_status
        self.mark_key = CACHE_POINT if facts.cache_marks else None
        self.mark_ttls = ("5m", "1h") if facts.cache_one_hour else ()
        self.strict_tools = facts.family not in ("nova", "llama", "titan", "writer")

    def issuer_of(self, signed: bool) -> str:
        """Claude's signatures hold on Anthropic's own API too."""
        return "anthropic" if signed and self.may_be_claude and not self.vendor else self.issuer

    def takes_system_after(self, previous: Message) -> bool:
        return self.facts.later_system and type(previous) is not AssistantMessage

    def takes_reasoning(self, block: ReasoningBlock) -> bool:
        if block.signature:
            return block.issuer == self.issuer_of(signed=True)
        return block.issuer == self.issuer and self.facts.family != "claude"

    def takes_json(self, result: Any) -> bool:
        return type(result) is dict

    def takes_empty(self, result: ToolResultBlock) -> bool:
        return False

    def takes_response_format(self, response_format: ResponseFormat) -> bool:
        return response_format.schema is not None

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        source, facts = block.source, self.facts
        in_s3 = type(source) is UrlSource and source.url.startswith("s3://") and facts.s3_sources
        if media_type not in FORMAT_OF_TYPE or not (in_s3 or type(source) is Base64Source):
            return False
        kind = kind_of(block)
        if kind in ("video", "audio") and not facts.recordings:
            return False
        if place == "tool":
            in_results = ("image", "document") if facts.family == "claude" else ("image",)
            return facts.result_media and kind in in_results
        return place == "user"

    def can_mark(self, node: Any, place: Place) -> bool:
        if place == "tools":
            return self.facts.cache_tools
        if place != "system" and not self.facts.cache_messages:
            return False
        if type(node) is FileBlock:
            return node.media_type == PDF
        is_point = type(node) is OtherBlock and CACHE_POINT in node.data
        return type(node) is not ReasoningBlock and not is_point

    def fit_media(self, block: Media, fit: Fit) -> Media:
        if not isinstance(block, FileBlock):
            return block
        if kind_of(block) != "document":
            if block.filename is not None:
                fit.breaks(rules.FIELD, block, "/filename")
            return block
        taken = fit.seen.setdefault("documents", {})
        plain = " ".join(re.sub(r"[^a-zA-Z0-9()\[\]-]", " ", block.filename or "").split())
        name = stem = plain[:200] or "document"
        while name in taken:
            taken[stem] += 1
            name = f"{stem[:190].strip()} ({taken[stem]})"
        taken[name] = 1
        if name != block.filename and fit.breaks(rules.FILE_NAME, block, name=quote(name)):
            return fit.edit(block, filename=name)
        return block

    def fit_whole(self, conversation: Conversation, fit: Fit) -> None:
        messages = open_with_user(conversation.messages, fit, self.facts.user_first)
        if self.facts.later_system:
            messages = add_replies(messages, fit, follows_later_system(messages))
        if self.facts.results_alone or "documents" in fit.seen:
            messages = add_replies(messages, fit, self._results_guard())
        if "documents" in fit.seen:
            messages = [_with_text(message, fit) for message in messages]
        if not self.error_flag:
            messages = [_without_status(message, fit) for message in messages]
        conversation.messages = messages
        if conversation.tools:
            conversation.tools = [_with_description(tool, fit) for tool in conversation.tools]
        elif fit.has_calls and fit.breaks(NO_TOOL_CONFIG, conversation, "/tools"):
            schema: Any = {"type": "object", "properties": {}}
            conversation.tools = [FunctionTool("no_tools", _NO_TOOLS, schema)]

    def inspect(self, conversation: Conversation, fit: Fit) -> None:
        if len(fit.seen.get("documents", ())) > _MOST_DOCUMENTS:
            fit.report(MANY_DOCUMENTS, conversation, "/messages")

    def _results_guard(self) -> Callable[[Message, Message], bool]:
        """For `add_replies`: whether a message may not share the turn that holds results."""
        beside_results = False

        def crowds(previous: Message, message: Message) -> bool:
            nonlocal beside_results
            if type(previous) is not UserMessage:
                beside_results = type(previous) is ToolMessage
            if not beside_results or type(message) is not UserMessage:
                return False
            crowded = self.facts.results_alone or (self.may_be_claude and _has_document(message))
            beside_results = not crowded
            return crowded

        return crowds

    @classmethod
    def export_block(cls, name: str, block: OtherBlock, place: Place) -> list[Any] | None:
        if name == "searchResult":
            return [
                TextBlock(
                    "\n".join(strings_in(block.data, (name, "title", "source", "content", "text")))
                )
            ]
        if name in (CACHE_POINT, "toolAddition"):
            return []
        return super().export_block(name, block, place)


def _has_document(message: Message) -> bool:
    return any(type(b) is FileBlock and kind_of(b) == "document" for b in message.content_blocks)


def _with_text(message: Message, fit: Fit) -> Message:
    blocks = message.content_blocks
    has_text = any(type(block) is TextBlock for block in blocks)
    if _has_document(message) and not has_text and fit.breaks(LONE_DOCUMENT, message):
        return fit.with_blocks(message, [fit.derive(TextBlock("(attached)"), blocks[0]), *blocks])
    return message


def _without_status(message: Message, fit: Fit) -> Message:
    """Failures have their label already, so only the flag of a success is left."""
    if type(message) is not ToolMessage:
        return message
    results = [
        (
            fit.edit(result, is_error=None)
            if result.is_error is False and fit.breaks(rules.FIELD, result, "/is_error")
            else result
        )
        for result in message.content_blocks
    ]
    return fit.with_blocks(message, results)


def _with_description(tool: Any, fit: Fit) -> Any:
    is_empty = type(tool) is FunctionTool and tool.description == ""
    if is_empty and fit.breaks(EMPTY_DESCRIPTION, tool, "/description"):
        return fit.edit(tool, description=None)
    return tool
