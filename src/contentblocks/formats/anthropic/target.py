"""What Anthropic accepts."""

import re
from typing import Any

from ...adapt.state import Adaptation
from ...adapt.turns import reply_after_later_system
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
    OtherTool,
    ReasoningBlock,
    ResponseFormat,
    TextSource,
    ToolResultBlock,
    ToolUseBlock,
)
from ..claude_turns import end_turn_with_text, leave_out_open_server_call
from ..target import OwnRule, Place, Target
from ..wire.dialects import CLAUDE
from ..wire.marks import CACHE_CONTROL, Markable, requested_ttl
from ..wire.media import COMMON_IMAGES, PDF, Media, is_web
from .hints import EXTRAS
from .rules import report_prefill_space, set_token_limit

# Makers that serve this format from their own endpoints, with signatures of their own.
_OTHER_MAKERS = ("deepseek", "glm", "kimi", "minimax", "qwen")

SYSTEM_BLOCK = "anthropic.mid_conv_system"
"""It has the system's authority, whichever turn it stands in."""


class Anthropic(Target):
    home_models = re.compile("claude", re.IGNORECASE)
    home_issuer = "anthropic"
    needs_user_turn = True
    reasoning_first = True
    has_text_format = False
    call_id = re.compile(r"[a-zA-Z0-9_-]+")
    tool_name = re.compile(r"[a-zA-Z0-9_-]{1,128}")
    mark_spelling = CACHE_CONTROL
    needs_tool_schema = True
    dialects = CLAUDE
    thinking_under = ()
    least_tokens = 0  # which only writes the cache
    max_temperature = 1
    blank_stops = False
    max_images = 600
    max_image_length = 10 << 20

    def guess_vendor(self) -> str | None:
        return self.facts.family if self.facts.family in _OTHER_MAKERS else None

    def guess_issuer(self) -> str:
        is_claude = self.facts.family == "claude"  # also under a gateway's name for it
        return "anthropic" if is_claude else super().guess_issuer()

    def configure(self) -> None:
        is_vertex_name = "@" in (self.model or "")
        self.reads_billing_line = self.vendor in (None, "anthropic") and not is_vertex_name
        self.needs_plain_errors = self.facts.family in ("claude", None)

    def own_rules(self) -> list[OwnRule]:
        turns = [reply_after_later_system] if self.facts.later_system else []
        turns.append(leave_out_open_server_call)
        if self.issuer == "anthropic":
            turns.append(end_turn_with_text)
        return [*turns, set_token_limit, report_prefill_space]

    def holds_other(self, node: Markable, place: Place) -> bool:
        return super().holds_other(node, place) and (place == "system" or node.type != SYSTEM_BLOCK)

    def takes_system_options(self, message: Message, index: int) -> bool:
        return bool(EXTRAS.get(message, "$inline"))

    def takes_system_after(self, previous: Message) -> bool:
        return self.facts.later_system and type(previous) is not AssistantMessage

    def takes_reasoning(self, block: ReasoningBlock, conversation: Conversation) -> bool:
        verifiable = bool(block.signature) or block.issuer != "anthropic"
        return verifiable and self.is_issuer(block.issuer, conversation)

    def takes_citation(self, citation: Citation) -> bool:
        """One that was served from another provider has an empty index, which Anthropic refuses."""
        return EXTRAS.has(citation) and EXTRAS.get(citation, "encrypted_index") != ""

    def takes_empty(self, result: ToolResultBlock) -> bool:
        return result.content == "" and not result.is_error

    def takes_response_format(self, response_format: ResponseFormat) -> bool:
        return response_format.schema is not None

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        source = block.source
        if place == "assistant":
            return False
        if type(source) is FileIdSource:
            return self.holds_file(source)
        if type(source) is TextSource:
            return type(block) is not ImageBlock
        known = media_type in (COMMON_IMAGES if type(block) is ImageBlock else (PDF,))
        if type(source) is Base64Source:
            return known
        return is_web(block) and (known or media_type is None)

    def can_mark(self, node: Any, place: Place) -> bool:
        is_other = type(node) in (OtherBlock, OtherTool)
        if is_other and node.type_name.endswith((".fallback", "thinking")):
            return False
        return type(node) is not ReasoningBlock and not self.is_deferred(node)

    def can_mark_in(self, message: Message) -> bool:
        return not EXTRAS.get(message, "clear_at")  # it will not stay in the prompt

    def automatic_ttl(self, conversation: Conversation) -> str | None:
        return requested_ttl(EXTRAS.get(conversation, "cache_control"))

    def may_be_unpaired(self, block: ContentBlock, state: Adaptation) -> bool:
        if type(block) is not ToolResultBlock:
            return False
        if "waits" not in state.notes:  # with this tool, a running call gets further results
            names = [getattr(tool, "type_name", "") for tool in state.original.tools or ()]
            state.notes["waits"] = any(name.startswith("anthropic.wait_") for name in names)
        return state.notes["waits"] or bool(EXTRAS.get(state.original, "thread"))

    def complete_result(self, result: ToolResultBlock, call: ToolUseBlock) -> None:
        if toolset := EXTRAS.get(call, "toolset_name"):
            result.provider_options = {EXTRAS.format: {"toolset_name": toolset}}
