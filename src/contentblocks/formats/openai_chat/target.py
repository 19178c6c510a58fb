"""What Chat Completions accepts, at OpenAI and at each compatible vendor."""

import re
from typing import Any

from ...facts import model_facts
from ...model import (
    AssistantMessage,
    Base64Source,
    Citation,
    Conversation,
    FileIdSource,
    FunctionTool,
    ImageBlock,
    Message,
    OtherTool,
    ReasoningBlock,
    SystemMessage,
    TextBlock,
    Tool,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
    UserMessage,
)
from ...reports import quote
from ..fitting import rules
from ..fitting.fit import Fit
from ..fitting.foreign import list_options
from ..fitting.history import add_replies
from ..fitting.openai import OpenAi, free_text_tool
from ..fitting.rules import Rule
from ..fitting.signatures import is_bare_signature, sign_first_calls
from ..fitting.target import Place
from ..wire.extras import Extras
from ..wire.marks import BREAKPOINT, CACHE_CONTROL, requested_ttl
from ..wire.media import COMMON_IMAGES, PDF, Media, is_web
from ..wire.values import copied

EXTRAS = Extras("openai-chat")
AUDIO_FORMATS = {"audio/wav": "wav", "audio/mpeg": "mp3"}

# fmt: off
MISSING_REASONING = Rule("missing-reasoning", "adapted", "DeepSeek needs `reasoning_content` on a turn with calls", "an empty one is sent", "warning", per_model=True)
SPEAKER_NAME = Rule("speaker-name", "adapted", "{format} does not take the speaker's name as it is", "it becomes {name}", "warning")
TOO_MANY = Rule("too-many", None, "there are more than 128 {what}", "send fewer", "warning")
# fmt: on

_MOST_TOOLS = 128
_SPEAKER = re.compile(r"[\s<|\\/>]")
_REASONING_KEYS = {
    "openai": None,
    "gemini": None,
    "groq": "reasoning",
    "ollama": "reasoning",
    "openrouter": "reasoning",
    "vllm": "reasoning",
}
_REASONING_VENDORS = ("deepseek", "groq", "mistral", "ollama", "openrouter", "vllm", "xai")


class Chat(OpenAi):
    extras = EXTRAS
    call_id = re.compile(r".{1,40}", re.DOTALL)
    joins_assistants = False
    split_messages = (ToolMessage,)
    has_names = True
    max_stops: int | None = 4
    vital_options = frozenset(
        {"documents", "images", "response_format", "system", "tool_choice", "web_search_options"}
    )
    quiet_options = frozenset({"index", "prefix", "type"})

    def guess_vendor(self) -> str | None:
        return self.facts.vendor

    def configure(self) -> None:
        super().configure()
        vendor = self.vendor or ""
        self.reasoning_key = _REASONING_KEYS.get(vendor, "reasoning_content")
        self.limit_key = "max_completion_tokens" if vendor == "openai" else "max_tokens"
        self.has_allowed_tools = vendor in ("openai", "")
        self.has_refusals = vendor not in ("groq", "mistral")
        if vendor in ("deepseek", "mistral", "ollama", "vllm"):
            self.max_stops = None
        if vendor == "mistral":
            self.call_id = re.compile(r"[a-zA-Z0-9]{9}")
        if vendor == "openrouter" and self.mark_key is None and self.facts.cache_marks:
            self.mark_key = CACHE_CONTROL
        if self.facts.family == "claude":  # the upstream's rules apply behind any gateway
            self.tolerates = frozenset()
            self.severities = {**self.severities, **dict.fromkeys(rules.BLANKS, "warning")}

    def takes_system_after(self, previous: Message) -> bool:
        return self.vendor != "mistral" or type(previous) in (SystemMessage, UserMessage)

    def takes_reasoning(self, block: ReasoningBlock) -> bool:
        if block.issuer == "gemini" and is_bare_signature(block):
            return self.vendor == "gemini" or (self.facts.family == "gemini" and EXTRAS.has(block))
        if block.signature is not None:
            return block.issuer == self.issuer and EXTRAS.has(block)
        if self.reasoning_key is None:
            return False
        if block.issuer is None:
            return self.vendor in _REASONING_VENDORS
        from_any_vendor = self.model is None and self.vendor is None
        known = block.issuer in (self.issuer, EXTRAS.format)
        return known or (from_any_vendor and block.issuer in _REASONING_VENDORS)

    def takes_citation(self, citation: Citation) -> bool:
        return False  # only replies have annotations

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        source = block.source
        if place != "user":
            return place == "assistant" and "id" in (EXTRAS.get(block, "$audio") or ())
        if type(block) is ImageBlock:
            if type(source) is Base64Source:
                return media_type in COMMON_IMAGES
            return is_web(block)
        if type(source) is FileIdSource:
            return self.holds_file(source)
        if type(source) is Base64Source:
            return media_type == PDF or media_type in AUDIO_FORMATS
        return self.vendor == "openrouter" and is_web(block) and media_type in (PDF, None)

    def can_mark(self, node: Any, place: Place) -> bool:
        if not super().can_mark(node, place):
            return False
        if self.mark_key == BREAKPOINT:
            return place not in ("tools", "assistant")
        return type(node) in (TextBlock, ImageBlock, ToolResultBlock, FunctionTool)

    def automatic_ttl(self, conversation: Conversation) -> str | None:
        return requested_ttl(EXTRAS.get(conversation, CACHE_CONTROL))

    def may_be_unpaired(self, block: Any, fit: Fit) -> bool:
        return type(block) is ToolResultBlock and bool(EXTRAS.get(block, "$legacy"))

    def fit_whole(self, conversation: Conversation, fit: Fit) -> None:
        super().fit_whole(conversation, fit)
        if keys := EXTRAS.get(conversation, "$vendor_keys"):
            self._leave_vendor(conversation, keys, fit)
        if self.vendor == "mistral":
            conversation.messages = add_replies(conversation.messages, fit, _user_after_tool)
        elif self.vendor == "gemini" and self.facts.signed_calls:
            sign_first_calls(conversation, fit)
        elif self.vendor == "deepseek":
            conversation.messages = [_with_reasoning(m, fit) for m in conversation.messages]
        if fit.named:
            conversation.messages = [_with_plain_name(m, fit) for m in conversation.messages]

    def _leave_vendor(self, conversation: Conversation, keys: list[str], fit: Fit) -> None:
        """Options that one vendor took are often refused by the next."""
        read_with = model_facts(EXTRAS.get(conversation, "$model")).vendor
        if self.is_pinned(conversation) or self.vendor == (
            EXTRAS.get(conversation, "$vendor") or read_with
        ):
            return
        conversation.provider_options = copied(conversation.provider_options)
        options = {key: EXTRAS.get(conversation, key) for key in keys}
        list_options(conversation, EXTRAS.format, options, fit)
        EXTRAS.drop(conversation, *keys)

    def inspect(self, conversation: Conversation, fit: Fit) -> None:
        for last in conversation.messages[-1:] if self.vendor == "mistral" else ():
            if type(last) is AssistantMessage and not EXTRAS.get(last, "prefix"):
                fit.report(rules.PREFILL, last)
        if len(conversation.tools or ()) > _MOST_TOOLS:
            fit.report(TOO_MANY, conversation, "/tools", what="tools")
        for message in conversation.messages:
            if len(message.content_blocks) > _MOST_TOOLS < len(message.tool_calls):
                fit.report(TOO_MANY, message, what="calls in one message")

    @classmethod
    def export_tool(cls, name: str, tool: OtherTool) -> list[Tool] | None:
        return free_text_tool(tool.data.get("custom"))


def _user_after_tool(previous: Message, message: Message) -> bool:
    return type(previous) is ToolMessage and type(message) is UserMessage


def _with_reasoning(message: Message, fit: Fit) -> Message:
    if type(message) is not AssistantMessage:
        return message
    kinds = set(map(type, message.content_blocks))
    if ToolUseBlock in kinds and ReasoningBlock not in kinds:
        if fit.breaks(MISSING_REASONING, message):
            return fit.with_blocks(message, [ReasoningBlock(""), *message.content_blocks])
    return message


def _with_plain_name(message: Message, fit: Fit) -> Message:
    name = message.name and _SPEAKER.sub("_", message.name)
    if name != message.name and fit.breaks(SPEAKER_NAME, message, "/name", name=quote(name or "")):
        return fit.edit(message, name=name)
    return message
