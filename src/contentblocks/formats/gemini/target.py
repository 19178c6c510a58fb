"""What Gemini accepts."""

import re
from typing import Any

from ...model import (
    Base64Source,
    Citation,
    Conversation,
    FileIdSource,
    OtherBlock,
    OtherTool,
    ReasoningBlock,
    Tool,
    UrlSource,
)
from ..fitting import rules
from ..fitting.fit import Fit
from ..fitting.history import open_with_user
from ..fitting.signatures import sign_first_calls
from ..fitting.target import Place, Target
from ..wire.arguments import compact
from ..wire.extras import Extras
from ..wire.media import PDF, Media, is_web
from ..wire.values import is_void

EXTRAS = Extras("gemini")

_MEDIA = re.compile(r"(image|audio|video|text)/|application/(pdf|json)$")
_IN_RESULTS = ("image/png", "image/jpeg", "image/webp", PDF, "text/plain")


class Gemini(Target):
    extras = EXTRAS
    tolerates = frozenset({rules.BLANK_TEXT.code})
    severities = {  # noqa: RUF012
        rules.EMPTY_TEXT.code: "warning",
        rules.EMPTY_MESSAGE.code: "warning",
        rules.EMPTY_RESULT.code: None,
        rules.MISPLACED_RESULT.code: "warning",
    }
    needs_model = False
    tool_name = re.compile(r"[a-zA-Z_][a-zA-Z0-9_.:-]{0,127}")
    ordered_results = True
    has_filenames = False
    url_safe_base64 = True
    typed_urls = True
    strict_tools = False
    has_allowed_tools = True
    has_serial_calls = False
    max_stops = 5
    vital_options = frozenset(
        {
            *("cachedContent", "generationConfig.responseSchema", "videoMetadata"),
            *("cached_content", "generation_config.response_schema", "video_metadata"),
        }
    )

    def takes_reasoning(self, block: ReasoningBlock) -> bool:
        return block.issuer == self.issuer and bool(block.text or block.signature)

    def takes_citation(self, citation: Citation) -> bool:
        return False  # only replies have grounding

    def takes_json(self, result: Any) -> bool:
        return '"$ref":' not in compact(result)  # Gemini would take it for a pointer to a part

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        source = block.source
        if place == "tool":
            takes_media = self.facts.result_media and self.facts.family == "gemini"
            return takes_media and type(source) is Base64Source and media_type in _IN_RESULTS
        if type(source) is FileIdSource:
            return source.issuer == self.issuer or (source.issuer is None and "/" in source.file_id)
        if type(source) is UrlSource:
            reachable = is_web(block) or source.url.startswith("gs://")
            return reachable and (media_type is None or _MEDIA.match(media_type) is not None)
        return type(source) is Base64Source and _MEDIA.match(media_type or "") is not None

    def fit_whole(self, conversation: Conversation, fit: Fit) -> None:
        conversation.messages = open_with_user(conversation.messages, fit, even_before_reply=True)
        if self.facts.signed_calls:
            sign_first_calls(conversation, fit)

    @classmethod
    def export_block(cls, name: str, block: OtherBlock, place: Place) -> list[Any] | None:
        return [] if not block.data else super().export_block(name, block, place)

    @classmethod
    def export_tool(cls, name: str, tool: OtherTool) -> list[Tool] | None:
        is_unset = all(is_void(value) and value != {} for value in tool.data.values())
        return [] if is_unset else None
