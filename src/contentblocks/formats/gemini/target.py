"""What Gemini accepts."""

import re
from typing import Any

from ...adapt import rules
from ...model import (
    Base64Source,
    Citation,
    Conversation,
    FileBlock,
    FileIdSource,
    Message,
    ReasoningBlock,
    TextBlock,
    ToolResultBlock,
    UrlSource,
)
from ..target import OwnRule, Place, Target
from ..wire.arguments import compact
from ..wire.dialects import GEMINI
from ..wire.extras import Node
from ..wire.media import PDF, Media, is_web
from .rules import leave_out_replaced_schema, sign_first_call
from .spelling import speller

_MEDIA = re.compile(r"(image|audio|video|text)/|application/(pdf|json)$")
_IN_RESULTS = ("image/png", "image/jpeg", "image/webp", PDF, "text/plain")


class Gemini(Target):
    tolerates = frozenset({rules.BLANK_TEXT.code})
    severities = {  # noqa: RUF012
        rules.EMPTY_TEXT.code: "warning",
        rules.EMPTY_MESSAGE.code: "warning",
        rules.EMPTY_RESULT.code: None,
        rules.MISPLACED_RESULT.code: "warning",
    }
    needs_model = False
    home_models = re.compile("(.*models/)?(gemini|gemma)|tunedModels/", re.IGNORECASE)
    needs_user_turn = True
    user_first = True
    echoes_chunks = True
    tool_name = re.compile(r"[a-zA-Z_][a-zA-Z0-9_.:-]{0,127}")
    ordered_results = True
    url_safe_base64 = True
    typed_urls = True
    strict_tools = False
    dialects = GEMINI
    has_allowed_tools = True
    has_serial_calls = False
    max_stops = 5
    image_sources = file_sources = (Base64Source, UrlSource, FileIdSource)

    def configure(self) -> None:
        self.tools_with_json = self.facts.tools_with_json

    def own_rules(self) -> list[OwnRule]:
        return [leave_out_replaced_schema, *([sign_first_call] if self.facts.signed_calls else [])]

    def request_key(self, conversation: Conversation, key: str) -> str:
        return speller(conversation)(key)

    def takes_system_options(self, message: Message, index: int) -> bool:
        return index == 0 or bool(self.extras.get(message, "$inline"))

    def takes_filename(self, block: FileBlock) -> bool:
        return False

    def takes_options(self, node: Node, role: str) -> bool:
        return role != "tool" or type(node) is not TextBlock

    def takes_result_name(self, result: ToolResultBlock) -> bool:
        return bool(self.extras.get(result, "$own_name"))

    def takes_reasoning(self, block: ReasoningBlock, conversation: Conversation) -> bool:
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
