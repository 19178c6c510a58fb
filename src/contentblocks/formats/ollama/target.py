"""What Ollama accepts. Its server checks little, but a model's template relies on order."""

import re

from ...adapt import rules
from ...model import (
    Base64Source,
    Citation,
    Conversation,
    ImageBlock,
    Message,
    ReasoningBlock,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
)
from ..target import OwnRule, Place, Target
from ..wire.extras import Node
from ..wire.marks import Markable
from ..wire.media import Media, sniff
from .rules import list_joined_texts

_BASE64 = re.compile(r"[A-Za-z0-9+/]*={0,2}")
_LONGEST_PATH = 4096


def is_image_data(data: str) -> bool:
    """False for what could be a path: the official client would send that file's content."""
    if len(data) > _LONGEST_PATH:
        return True
    is_base64 = len(data) % 4 == 0 and _BASE64.fullmatch(data) is not None
    return is_base64 and ("/" not in data or sniff(data) is not None)


class Ollama(Target):
    tolerates = rules.BLANKS | {rules.TOOL_NAME.code}
    severities = {  # noqa: RUF012
        **dict.fromkeys(rules.PAIRING, "warning"),
        **dict.fromkeys(
            (rules.EMPTY_MESSAGE.code, rules.EMPTY_RESULT.code, rules.REPEATED_ID.code)
        ),
    }
    host = "ollama"
    hosts_any_model = True
    joins_assistants = False
    ordered_results = True
    error_flag = False
    split_messages = (ToolMessage,)
    unusual_defaults = {"stream": False}  # noqa: RUF012
    strict_tools = False
    has_choice_none = False
    has_serial_calls = False
    has_choice_auto = False
    has_text_format = False
    image_sources = (Base64Source,)
    file_sources = ()

    def configure(self) -> None:
        self.forces_tools = False

    def own_rules(self) -> list[OwnRule]:
        return [list_joined_texts]

    def holds_other(self, node: Markable, place: Place) -> bool:
        return place == "tools" and super().holds_other(node, place)

    def context_window(self, conversation: Conversation) -> int | None:
        options = self.extras.get(conversation, "options")
        asked = options.get("num_ctx") if type(options) is dict else None
        return asked if type(asked) is int and asked > 0 else self.facts.context_window

    def takes_system_after(self, previous: Message) -> bool:
        return True

    def takes_options(self, node: Node, role: str) -> bool:
        return type(node) not in (TextBlock, ImageBlock, ReasoningBlock)

    def takes_result_name(self, result: ToolResultBlock) -> bool:
        return True

    def takes_reasoning(self, block: ReasoningBlock, conversation: Conversation) -> bool:
        return block.issuer == self.issuer and block.signature is None

    def takes_citation(self, citation: Citation) -> bool:
        return False

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        source = block.source
        is_inline_image = type(block) is ImageBlock and type(source) is Base64Source
        return place == "user" and is_inline_image and is_image_data(source.data)  # type: ignore[union-attr]
