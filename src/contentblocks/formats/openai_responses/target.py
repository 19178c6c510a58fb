"""What the Responses API accepts."""

import re
from typing import Any

from ...adapt import rules
from ...adapt.state import Adaptation
from ...model import (
    AssistantMessage,
    Base64Source,
    Citation,
    ContentBlock,
    Conversation,
    FileIdSource,
    ImageBlock,
    Message,
    OtherBlock,
    ReasoningBlock,
    ToolMessage,
    ToolResultBlock,
    UrlSource,
)
from ..hints import authority_of_role
from ..openai.target import AUDIO_FORMATS, OpenAi
from ..target import OwnRule, Place
from ..wire.marks import Markable
from ..wire.media import COMMON_IMAGES, TYPE_OF_EXTENSION, Media, is_web
from ..wire.values import Wire
from .hints import EXTRAS
from .rules import (
    ENCRYPTED,
    keep_a_message_a_message,
    keep_items_in_pairs,
    leave_out_reasoning_options,
)

SERVER_STATE = ("previous_response_id", "conversation")

_DOCUMENTS = frozenset(TYPE_OF_EXTENSION[name] for name in ("pdf", "docx", "xlsx", "pptx"))
_OTHER_VENDORS = ("bedrock", "deepseek", "openrouter", "xai")


def speaker_of(kind: str, role: Any) -> str:
    """The role of an item that has no canonical type. Most of them are the model's own."""
    if role in ("system", "developer"):
        return "system"
    is_answer = kind.endswith("_call_output") or kind == "mcp_approval_response"
    return "user" if is_answer or (kind, role) == ("message", "user") else "assistant"


class Responses(OpenAi):
    severities = {**OpenAi.severities, rules.MISPLACED_RESULT.code: "warning"}  # noqa: RUF012
    home_issuer = "openai"
    call_id = re.compile(r".{1,64}", re.DOTALL)
    split_messages = (AssistantMessage, ToolMessage)
    image_sources = file_sources = (Base64Source, UrlSource, FileIdSource)
    max_stops = 0
    unusual_defaults = {"store": False}  # noqa: RUF012
    pairs_once = False
    reasoning_needs_follower = True

    def guess_vendor(self) -> str | None:
        return self.facts.vendor if self.facts.vendor in _OTHER_VENDORS else "openai"

    def guess_issuer(self) -> str:
        is_evident = self.model is None or self.facts.vendor in ("openai", *_OTHER_VENDORS)
        return super().guess_issuer() if is_evident else self.issuer_by_model()

    def configure(self) -> None:
        super().configure()
        if self.vendor == "openai":
            self.least_tokens = 16

    def own_rules(self) -> list[OwnRule]:
        return [
            *super().own_rules(),
            keep_a_message_a_message,
            keep_items_in_pairs,
            leave_out_reasoning_options,
        ]

    def companions_of(self, keys: Wire, options: Wire) -> Wire:
        """Reasoning that is not stored can go back only in its encrypted form."""
        included = options.get("include") or []
        if keys != {"store": False} or not self.facts.efforts or type(included) is not list:
            return {}
        return {} if ENCRYPTED in included else {"include": [*included, ENCRYPTED]}

    def holds_other(self, node: Any, place: Place) -> bool:
        """An item stands beside messages and speaks for itself, so it must not outrank its own."""
        if not super().holds_other(node, place):
            return False
        if place in ("tools", "tool") or EXTRAS.get(node, "$part"):
            return True
        kind = node.type.removeprefix(EXTRAS.prefix)
        if EXTRAS.get(node, "$no_type"):
            kind = str(EXTRAS.get(node, "type") or "")
        role = node.data.get("role", EXTRAS.get(node, "role"))
        claimed = max(authority_of_role(speaker_of(kind, role)), authority_of_role(role))
        return claimed <= authority_of_role(place)

    def takes_system_options(self, message: Message, index: int) -> bool:
        return not EXTRAS.get(message, "$instructions")

    def takes_citation(self, citation: Citation) -> bool:
        needs_span = EXTRAS.get(citation, "type") in ("url_citation", "container_file_citation")
        return EXTRAS.has(citation) and not (needs_span and None in (citation.start, citation.end))

    def takes_reasoning(self, block: ReasoningBlock, conversation: Conversation) -> bool:
        is_item = bool(block.signature or EXTRAS.has(block))
        return is_item and self.is_issuer(block.issuer, conversation)

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        source = block.source
        if place == "assistant":
            return False
        if type(source) is FileIdSource:
            return self.holds_file(source)
        if media_type in AUDIO_FORMATS:
            return type(source) is Base64Source and place == "user" and self.facts.audio_input
        known = media_type in (COMMON_IMAGES if type(block) is ImageBlock else _DOCUMENTS)
        if type(source) is Base64Source:
            return known
        return is_web(block) and (known or media_type is None)

    def can_mark(self, node: Markable, place: Place) -> bool:
        is_item = type(node) is OtherBlock and not EXTRAS.get(node, "$part")
        return place not in ("tools", "assistant") and not is_item and super().can_mark(node, place)

    def may_be_unpaired(self, block: ContentBlock, state: Adaptation) -> bool:
        if type(block) is not ToolResultBlock:
            return bool(EXTRAS.get(block, "async"))
        if "other calls" not in state.notes:
            others = [
                other.data
                for message in state.history
                for other in message.content_blocks
                if type(other) is OtherBlock and other.type_name.startswith(EXTRAS.prefix)
            ]
            state.notes["other calls"] = {str(data.get("call_id")) for data in others}
            state.notes["references"] = any(list(data) == ["id"] for data in others)
        on_server = any(EXTRAS.get(state.original, key) for key in SERVER_STATE)
        elsewhere = on_server or state.notes["references"] or EXTRAS.get(block, "$no_id")
        return bool(elsewhere) or block.tool_use_id in state.notes["other calls"]
