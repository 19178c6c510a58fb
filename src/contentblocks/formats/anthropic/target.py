"""What Anthropic accepts."""

import re
from typing import Any

from ...model import (
    AssistantMessage,
    Base64Source,
    Conversation,
    FileIdSource,
    ImageBlock,
    Message,
    OtherBlock,
    OtherTool,
    ReasoningBlock,
    ResponseFormat,
    TextBlock,
    TextSource,
    Tool,
    ToolResultBlock,
    ToolUseBlock,
)
from ...reports import quote
from ..fitting import rules
from ..fitting.fit import Fit
from ..fitting.history import add_replies, follows_later_system, open_with_user
from ..fitting.rules import Rule
from ..fitting.settings import change_setting
from ..fitting.target import Place, Target
from ..wire.extras import Extras
from ..wire.marks import CACHE_CONTROL, requested_ttl
from ..wire.media import COMMON_IMAGES, PDF, Media, is_web
from ..wire.values import strings_in

EXTRAS = Extras("anthropic")

# fmt: off
THINKING_MODE = Rule("thinking-mode", None, "the model has no {mode} thinking", "change `thinking` in the provider options", "error")
FORCED_WHILE_THINKING = Rule("forced-while-thinking", None, "a tool cannot be forced while manual thinking is on", "use tool_choice auto, or turn thinking off", "error")
PREFILL_SPACE = Rule("prefill-space", None, "the final assistant text ends in white space", "strip it", "warning")
# fmt: on

# Makers that serve this format from their own endpoints, with signatures of their own.
_OTHER_MAKERS = ("deepseek", "glm", "kimi", "minimax", "qwen")


class Anthropic(Target):
    extras = EXTRAS
    call_id = re.compile(r"[a-zA-Z0-9_-]+")
    tool_name = re.compile(r"[a-zA-Z0-9_-]{1,128}")
    mark_key = CACHE_CONTROL
    needs_tool_schema = True
    closes_response_schema = True
    least_tokens = 0  # which only writes the cache
    max_temperature = 1
    blank_stops = False
    max_images = 600
    max_image_length = 10 << 20
    vital_options = frozenset({"context", "mcp_servers", "thread", "tool_choice"})
    quiet_options = frozenset({"caller", "type"})

    def guess_vendor(self) -> str | None:
        return self.facts.family if self.facts.family in _OTHER_MAKERS else None

    def takes_system_after(self, previous: Message) -> bool:
        return self.facts.later_system and type(previous) is not AssistantMessage

    def takes_reasoning(self, block: ReasoningBlock) -> bool:
        verifiable = bool(block.signature) or self.issuer != "anthropic"
        return block.issuer == self.issuer and verifiable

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
        return requested_ttl(EXTRAS.get(conversation, CACHE_CONTROL))

    def may_be_unpaired(self, block: Any, fit: Fit) -> bool:
        if type(block) is not ToolResultBlock:
            return False
        if "waits" not in fit.seen:  # with this tool, a running call gets further results
            names = [getattr(tool, "type_name", "") for tool in fit.original.tools or ()]
            fit.seen["waits"] = any(name.startswith("anthropic.wait_") for name in names)
        return fit.seen["waits"] or bool(EXTRAS.get(fit.original, "thread"))

    def complete_result(self, result: ToolResultBlock, call: ToolUseBlock) -> None:
        if toolset := EXTRAS.get(call, "toolset_name"):
            result.provider_options = {EXTRAS.format: {"toolset_name": toolset}}

    def fit_whole(self, conversation: Conversation, fit: Fit) -> None:
        messages = open_with_user(conversation.messages, fit, even_before_reply=False)
        if self.facts.later_system:
            messages = add_replies(messages, fit, follows_later_system(messages))
        conversation.messages = messages
        settings = conversation.settings
        if settings and settings.max_tokens is None:
            budget = self._thinking(conversation).get("budget_tokens")
            limit = self.facts.default_max_tokens + (budget if type(budget) is int else 0)
            change_setting(settings, "max_tokens", limit, rules.TOKEN_LIMIT, fit, limit=limit)

    def inspect(self, conversation: Conversation, fit: Fit) -> None:
        mode, field = (
            self._thinking(conversation).get("type"),
            "/provider_options/anthropic/thinking",
        )
        if mode in ("enabled", "adaptive") and mode not in self.facts.thinking_modes:
            fit.report(THINKING_MODE, conversation, field, mode=quote(mode))
        choice = conversation.settings and conversation.settings.tool_choice
        if mode == "enabled" and choice not in (None, "auto", "none"):
            sure = self.facts.family == "claude"
            fit.report(FORCED_WHILE_THINKING, conversation, "/settings/tool_choice", sure)
        for message in conversation.messages[-1:]:
            for block in message.content_blocks[-1:] if type(message) is AssistantMessage else ():
                if type(block) is TextBlock and block.text[-1:].isspace():
                    fit.report(PREFILL_SPACE, block)

    @staticmethod
    def _thinking(conversation: Conversation) -> dict[str, Any]:
        thinking = EXTRAS.get(conversation, "thinking")
        return thinking if type(thinking) is dict else {}

    @classmethod
    def export_block(cls, name: str, block: OtherBlock, place: Place) -> list[Any] | None:
        if name in ("search_result", "compaction"):
            text = "\n".join(strings_in(block.data, ("title", "source", "content", "text")))
            return [TextBlock(text)] if text else None
        source = block.data.get("source") if name == "document" else None
        if type(source) is dict and source.get("type") == "content":
            return _document_parts(source.get("content"))
        if name in ("tool_reference", "tool_addition"):  # elsewhere all tools are loaded anyway
            return None if "input_schema" in str(block.data) else []
        return super().export_block(name, block, place)

    @classmethod
    def export_tool(cls, name: str, tool: OtherTool) -> list[Tool] | None:
        return [] if name.startswith("tool_search") else None


def _document_parts(content: Any) -> list[Any] | None:
    """A document that is made of text blocks, as text."""
    parts = content if type(content) is list else [{"text": content}]
    texts: list[Any] = [part.get("text") if type(part) is dict else None for part in parts]
    return [TextBlock(text) for text in texts] if all(type(t) is str for t in texts) else None
