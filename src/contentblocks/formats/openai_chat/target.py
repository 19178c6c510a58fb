"""What Chat Completions accepts, at OpenAI and at each compatible vendor."""

import re

from ...adapt import rules
from ...adapt.state import Adaptation
from ...adapt.turns import reply_after_results
from ...facts import model_facts
from ...model import (
    Base64Source,
    Citation,
    ContentBlock,
    Conversation,
    FileIdSource,
    FunctionTool,
    ImageBlock,
    Message,
    ReasoningBlock,
    RefusalBlock,
    ResponseFormat,
    SystemMessage,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    UrlSource,
    UserMessage,
)
from ..openai.target import AUDIO_FORMATS, BREAKPOINT, OpenAi
from ..target import OwnRule, Place
from ..wire.extras import Node
from ..wire.marks import CACHE_CONTROL, Markable, requested_ttl
from ..wire.media import COMMON_IMAGES, PDF, Media, is_web
from ..wire.texts import is_bare_signature
from ..wire.values import Wire
from .hints import EXTRAS
from .rules import (
    adapt_envelope,
    add_empty_reasoning,
    join_system_messages,
    leave_vendors_options,
    report_many_tools,
    report_unmarked_prefill,
    use_models_mark_key,
)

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
    home_issuer = "openai-chat"
    owns_home_models = False  # They are those of Responses too, which stores by default.
    call_id = re.compile(r".{1,40}", re.DOTALL)
    joins_assistants = False
    split_messages = (ToolMessage,)
    has_names = True
    max_stops: int | None = 4
    image_sources = (Base64Source, UrlSource)
    file_sources = (Base64Source, UrlSource, FileIdSource)

    def guess_vendor(self) -> str | None:
        return self.facts.vendor

    def configure(self) -> None:
        super().configure()
        vendor = self.vendor or ""
        self.reasoning_key = _REASONING_KEYS.get(vendor, "reasoning_content")
        self.limit_key = "max_completion_tokens" if vendor in ("openai", "azure") else "max_tokens"
        self.has_allowed_tools = vendor in ("openai", "")
        self.takes_common_options = self.can_store = vendor in ("openai", "azure", "")
        if vendor in ("openai", "azure"):
            self.tools_with_reasoning = self.facts.tools_with_reasoning
        self.has_refusals = vendor not in ("groq", "mistral")
        if vendor in ("deepseek", "mistral", "ollama", "vllm"):
            self.max_stops = None
        if not self.facts.stop_sequences:
            self.max_stops = 0
        self.has_one_system_message = vendor == "vllm" and self.facts.family == "qwen"
        if vendor == "ollama":  # Its server ignores `tool_choice`.
            self.forces_tools = self.has_choice_none = self.has_serial_calls = False
        if vendor == "mistral":
            self.call_id = re.compile(r"[a-zA-Z0-9]{9}")
        if vendor == "openrouter" and self.mark_spelling is None and self.facts.cache_marks:
            self.mark_spelling = CACHE_CONTROL
        if self.facts.family == "claude":  # the upstream's rules apply behind any gateway
            self.tolerates = frozenset()
            self.severities = {**self.severities, **dict.fromkeys(rules.BLANKS, "warning")}

    def own_rules(self) -> list[OwnRule]:
        own = [*super().own_rules(), leave_vendors_options, report_many_tools]
        if self.vendor == "mistral":
            own += [reply_after_results, report_unmarked_prefill]
        elif self.vendor == "deepseek" or (
            self.facts.family == "kimi"
            and self.vendor in (None, "kimi", "moonshot")
            and self.facts.efforts != ()
        ):
            own.append(add_empty_reasoning)
        elif self.has_one_system_message:
            own.append(join_system_messages)
        elif self.vendor == "gemini" and self.facts.signed_calls:
            from ..gemini.rules import (
                sign_first_call,  # Only this vendor needs that format.
            )

            own.append(sign_first_call)
        return [*own, adapt_envelope, use_models_mark_key]

    def is_issuer(self, issuer: str | None, conversation: Conversation) -> bool:
        if issuer != self.home_issuer:
            return issuer == self.issuer
        # Its reply named no model, so it is taken to be that of the conversation's own.
        own_model = conversation.settings and conversation.settings.model
        return self.model == own_model if own_model else self.model is None and self.vendor is None

    def companions_of(self, keys: Wire, options: Wire) -> Wire:
        is_asked = "stream_options" in options or self.vendor == "mistral"  # which always sends it
        return {"stream_options.include_usage": True} if keys.get("stream") and not is_asked else {}

    def changes_vendor(self, conversation: Conversation) -> bool:
        read_with = EXTRAS.get(conversation, "$model")
        keys = EXTRAS.get(conversation, "$vendor_keys")
        if type(read_with) is not str:
            if not keys:
                return False
            read_with = None
        read_for = EXTRAS.get(conversation, "$vendor") or model_facts(read_with).vendor
        return self.vendor != read_for and (self.model != read_with or bool(self.stated_vendor))

    def takes_system_after(self, previous: Message) -> bool:
        if self.has_one_system_message:
            return False
        return self.vendor != "mistral" or type(previous) in (SystemMessage, UserMessage)

    def takes_options(self, node: Node, role: str) -> bool:
        is_field = type(node) in (ReasoningBlock, RefusalBlock)
        return not is_field or any(
            EXTRAS.get(node, key) is not None for key in ("$part", "$detail")
        )

    def takes_result_name(self, result: ToolResultBlock) -> bool:
        return bool(EXTRAS.get(result, "$name"))

    def takes_reasoning(self, block: ReasoningBlock, conversation: Conversation) -> bool:
        if block.issuer == "gemini" and is_bare_signature(block):
            return self.vendor == "gemini" or (self.facts.family == "gemini" and EXTRAS.has(block))
        if block.signature is not None:
            return self.is_issuer(block.issuer, conversation) and EXTRAS.has(block)
        if self.reasoning_key is None:
            return False
        if block.issuer is None:
            return self.vendor in _REASONING_VENDORS
        return self.is_issuer(block.issuer, conversation)

    def takes_response_format(self, response_format: ResponseFormat) -> bool:
        return self.vendor != "deepseek" or response_format.schema is None

    def takes_citation(self, citation: Citation) -> bool:
        return False  # only replies have annotations

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        source = block.source
        if place != "user":
            return place == "assistant" and bool((EXTRAS.get(block, "$audio") or {}).get("id"))
        if type(block) is ImageBlock:
            if type(source) is Base64Source:
                return media_type in COMMON_IMAGES
            return is_web(block)
        if type(source) is FileIdSource:
            return self.holds_file(source)
        if type(source) is Base64Source:
            return media_type == PDF or media_type in AUDIO_FORMATS
        return self.vendor == "openrouter" and is_web(block) and media_type in (PDF, None)

    def can_mark(self, node: Markable, place: Place) -> bool:
        if not super().can_mark(node, place):
            return False
        if self.mark_spelling is BREAKPOINT:
            return place not in ("tools", "assistant")
        return type(node) in (TextBlock, ImageBlock, ToolResultBlock, FunctionTool)

    def automatic_ttl(self, conversation: Conversation) -> str | None:
        return requested_ttl(EXTRAS.get(conversation, "cache_control"))

    def may_be_unpaired(self, block: ContentBlock, state: Adaptation) -> bool:
        return type(block) is ToolResultBlock and bool(EXTRAS.get(block, "$legacy"))
