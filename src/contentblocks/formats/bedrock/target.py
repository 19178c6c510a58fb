"""What Converse accepts. That depends on the model behind it."""

import re
from collections.abc import Mapping
from typing import Any

from ...adapt import rules
from ...adapt.turns import reply_after_later_system
from ...model import (
    AssistantMessage,
    Base64Source,
    Conversation,
    FileBlock,
    Message,
    OtherBlock,
    ReasoningBlock,
    ResponseFormat,
    TextSource,
    ToolResultBlock,
    UrlSource,
)
from ...reports import Severity
from ..claude_turns import end_turn_with_text
from ..target import OwnRule, Place, Target
from ..wire.dialects import CONVERSE
from ..wire.marks import Markable, MarkSpelling
from ..wire.media import PDF, Media
from .media import FORMAT_OF_TYPE, kind_of
from .rules import (
    add_placeholder_tool,
    add_text_to_document,
    keep_results_uncrowded,
    leave_out_empty_description,
    leave_out_status,
    name_document,
)
from .tuning import PASSED_ON

CACHE_POINT = MarkSpelling("cachePoint", "type", "default")

# An id that names its maker. A resource name may stand for any model.
_MAKERS_ID = re.compile(r"[a-z-]+\.[a-z]")


class Bedrock(Target):
    severities: Mapping[str, Severity | None] = {rules.EMPTY_MESSAGE.code: "warning"}
    needs_model = False
    host = "bedrock"
    home_models = re.compile(f"arn:|{_MAKERS_ID.pattern}")
    needs_user_turn = True
    reasoning_first = True
    call_id = re.compile(r"[a-zA-Z0-9_-]{1,64}")  # Claude refuses the . and : that Converse allows
    typed_urls = True
    needs_tool_schema = True
    dialects = CONVERSE
    has_choice_none = False
    has_serial_calls = False
    has_text_format = False
    names_response_format = True
    describes_response_format = True
    thinking_under = (PASSED_ON,)
    max_temperature = 1
    max_images = 20
    max_image_length = 5 << 20
    image_sources = file_sources = (Base64Source, UrlSource, TextSource)

    def configure(self) -> None:
        facts = self.facts
        names_maker = facts.family is not None or _MAKERS_ID.match(self.model or "")
        self.may_be_claude = facts.family == "claude" or not names_maker
        self.user_first = facts.user_first
        self.blank_stops = facts.family != "claude"
        if facts.family != "claude":
            self.severities = {**self.severities, **dict.fromkeys(rules.BLANKS, "warning")}
        self.error_flag = facts.result_status
        self.needs_plain_errors = facts.family == "claude"
        self.mark_spelling = CACHE_POINT if facts.cache_marks else None
        self.mark_ttls = ("5m", "1h") if facts.cache_one_hour else ()
        self.strict_tools = facts.strict_tools

    def own_rules(self) -> list[OwnRule]:
        own = [reply_after_later_system] if self.facts.later_system else []
        own += [end_turn_with_text] if self.facts.family == "claude" else []
        own += [name_document, keep_results_uncrowded, add_text_to_document]
        own += [] if self.error_flag else [leave_out_status]
        return [*own, leave_out_empty_description, add_placeholder_tool]

    def takes_system_options(self, message: Message, index: int) -> bool:
        return bool(self.extras.get(message, "$inline"))

    def takes_filename(self, block: FileBlock) -> bool:
        return kind_of(block) == "document"

    def issuer_of(self, signed: bool) -> str:
        """Claude's signatures hold on Anthropic's own API too."""
        return "anthropic" if signed and self.may_be_claude and not self.vendor else self.issuer

    def takes_system_after(self, previous: Message) -> bool:
        return self.facts.later_system and type(previous) is not AssistantMessage

    def takes_reasoning(self, block: ReasoningBlock, conversation: Conversation) -> bool:
        if block.signature:
            # As with an alias elsewhere, the conversation's own model may be Claude after all.
            is_own = conversation.settings is not None and conversation.settings.model == self.model
            may_be_alias = is_own and self.facts.family is None and not self.vendor
            is_claudes = may_be_alias and block.issuer == "anthropic"
            if is_claudes or block.issuer == self.issuer_of(signed=True):
                return True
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

    def can_mark(self, node: Markable, place: Place) -> bool:
        if place == "tools":
            return self.facts.cache_tools
        if place != "system" and not self.facts.cache_messages:
            return False
        if type(node) is FileBlock:
            return node.media_type == PDF
        is_point = type(node) is OtherBlock and CACHE_POINT.key in node.data
        return type(node) is not ReasoningBlock and not is_point
