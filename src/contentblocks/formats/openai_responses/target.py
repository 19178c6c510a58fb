"""What the Responses API accepts."""

import re
from typing import Any

from ...model import (
    AssistantMessage,
    Base64Source,
    Conversation,
    FileIdSource,
    ImageBlock,
    OtherBlock,
    OtherTool,
    ReasoningBlock,
    Tool,
    ToolMessage,
    ToolResultBlock,
)
from ..fitting import rules
from ..fitting.fit import Fit
from ..fitting.openai import OpenAi, free_text_tool
from ..fitting.target import Place
from ..wire.media import COMMON_IMAGES, TYPE_OF_EXTENSION, Media, is_web, sniff
from ..wire.reading import Misfit, Unread
from ..wire.settings import read_function
from .pairs import EXTRAS as EXTRAS
from .pairs import fit_pairs

_DOCUMENTS = frozenset(TYPE_OF_EXTENSION[name] for name in ("pdf", "docx", "xlsx", "pptx"))
_SERVER_STATE = ("previous_response_id", "conversation")


class Responses(OpenAi):
    extras = EXTRAS
    severities = {**OpenAi.severities, rules.MISPLACED_RESULT.code: "warning"}  # noqa: RUF012
    call_id = re.compile(r".{1,64}", re.DOTALL)
    split_messages = (AssistantMessage, ToolMessage)
    max_stops = 0
    pairs_once = False
    vital_options = frozenset(
        {*_SERVER_STATE, "instructions", "prompt", "tool_choice", "text.format"}
    )
    quiet_options = frozenset({"id", "status", "type", "caller"})

    def guess_vendor(self) -> str | None:
        vendor = self.facts.vendor
        return vendor if vendor in ("bedrock", "deepseek", "openrouter", "xai") else "openai"

    def configure(self) -> None:
        super().configure()
        if self.vendor == "openai":
            self.least_tokens = 16

    def takes_reasoning(self, block: ReasoningBlock) -> bool:
        return block.issuer == self.issuer and bool(block.signature or EXTRAS.has(block))

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        source = block.source
        if place == "assistant":
            return False
        if type(source) is FileIdSource:
            return self.holds_file(source)
        known = media_type in (COMMON_IMAGES if type(block) is ImageBlock else _DOCUMENTS)
        if type(source) is Base64Source:
            return known
        return is_web(block) and (known or media_type is None)

    def can_mark(self, node: Any, place: Place) -> bool:
        is_item = type(node) is OtherBlock and not EXTRAS.get(node, "$part")
        return place not in ("tools", "assistant") and not is_item and super().can_mark(node, place)

    def may_be_unpaired(self, block: Any, fit: Fit) -> bool:
        if type(block) is not ToolResultBlock:
            return bool(EXTRAS.get(block, "async"))
        if "other calls" not in fit.seen:
            others = [
                other.data
                for message in fit.original.messages
                for other in message.content_blocks
                if type(other) is OtherBlock and other.type_name.startswith(EXTRAS.prefix)
            ]
            fit.seen["other calls"] = {str(data.get("call_id")) for data in others}
            fit.seen["references"] = any(list(data) == ["id"] for data in others)
        on_server = any(EXTRAS.get(fit.original, key) for key in _SERVER_STATE)
        elsewhere = on_server or fit.seen["references"] or EXTRAS.get(block, "$no_id")
        return bool(elsewhere) or block.tool_use_id in fit.seen["other calls"]

    def fit_whole(self, conversation: Conversation, fit: Fit) -> None:
        super().fit_whole(conversation, fit)
        fit_pairs(conversation, fit)

    @classmethod
    def export_block(cls, name: str, block: OtherBlock, place: Place) -> list[Any] | None:
        picture = block.data.get("result")
        if name == "image_generation_call" and type(picture) is str and picture:
            return [ImageBlock(Base64Source(picture), sniff(picture))]
        if name in ("compaction", "item_reference"):  # history that only the server can read
            return None
        if name in ("compaction_trigger", "configuration_update", "reasoning_deadline"):
            return []
        return super().export_block(name, block, place)

    @classmethod
    def export_tool(cls, name: str, tool: OtherTool) -> list[Tool] | None:
        if name == "tool_search":  # elsewhere all tools are loaded anyway
            return []
        if name == "custom":
            return free_text_tool(tool.data)
        members: Any = tool.data.get("tools")
        if name != "namespace" or type(members) is not list:
            return None
        if not all(type(member) is dict and member.get("type") == "function" for member in members):
            return None
        try:
            return [read_function(Unread(member), "parameters") for member in members]
        except Misfit:
            return None
