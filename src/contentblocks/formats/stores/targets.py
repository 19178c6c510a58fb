"""The targets that stores share."""

import re
from typing import Any

from ...adapt import rules
from ...facts import ModelFacts
from ...model import (
    Citation,
    ContentBlock,
    Conversation,
    Message,
    OtherBlock,
    TextBlock,
    ToolResultBlock,
)
from ..registry import find_format
from ..target import OwnRule, Place, Target
from ..wire.call_ids import digest
from ..wire.extras import Node
from ..wire.marks import CACHE_CONTROL, Markable
from .notes import to_be_noted
from .rules import join_plain_texts, put_json_before_media, wrap_unparsed_arguments

# What a provider would refuse, a store keeps: it is mended when it is written for the provider.
_PROVIDERS_RULES = (
    rules.EMPTY_MESSAGE,
    rules.EMPTY_RESULT,
    rules.REPEATED_ID,
    rules.TOOL_NAME,
    rules.ARGUMENTS,
    rules.TEMPERATURE,
    rules.IDLE_SETTING,
    rules.CLOSED_SCHEMA,
    rules.NO_MESSAGES,
    rules.FOREIGN_MODEL,
    rules.SURROGATE,
    rules.BILLING_LINE,
)


class Store(Target):
    """A format in which another library keeps conversations."""

    tolerates = rules.PAIRING | rules.BLANKS | {rule.code for rule in _PROVIDERS_RULES}
    call_id = re.compile(r".*", re.DOTALL)
    has_names = True
    has_detail = True
    mark_limit = None

    def guess_vendor(self) -> str | None:
        return self.facts.vendor or ("anthropic" if self.facts.family == "claude" else None)

    def configure(self) -> None:
        self.facts = ModelFacts()  # a model's limits do not bind what is stored
        self.is_home = self.model is not None  # and any model's name is in its place here
        self.forces_tools = True

    def takes_result_name(self, result: ToolResultBlock) -> bool:
        return True

    def can_mark(self, node: Markable, place: Place) -> bool:
        return True


class MessageStore(Store):
    """A store of messages alone. Its programs define tools and settings in code."""

    needs_model = False
    has_tools_and_settings = False

    def own_rules(self) -> list[OwnRule]:
        return [wrap_unparsed_arguments]

    def takes_system_after(self, previous: Message) -> bool:
        return True


class RoomyStore(MessageStore):
    """A store that has somewhere to put every field, even one with no key of its own."""

    tolerates = MessageStore.tolerates | {rules.FIELD.code}
    mark_spelling = CACHE_CONTROL

    def takes_options(self, node: Node, role: str) -> bool:
        return type(node) is not Conversation or bool(self.extras.get(node, "$object"))

    def takes_reasoning(self, block: ContentBlock, conversation: Conversation) -> bool:
        return True

    def takes_citation(self, citation: Citation) -> bool:
        return True

    def takes_json(self, result: Any) -> bool:
        return True


class NotingStore(RoomyStore):
    """A store in which that place is a `Note` on the message."""

    keeps_own_data = True
    joins_assistants = False

    def own_rules(self) -> list[OwnRule]:
        return [*super().own_rules(), put_json_before_media]

    def keeps_foreign_options(self, node: Node) -> bool:
        return type(node) is not Conversation

    def note_stand_ins(self, node: Markable, stand_ins: list[ContentBlock]) -> None:
        """The store's program shows a model the text. Read again, it is the block that it was."""
        if len(stand_ins) == 1 and type(text := stand_ins[0]) is TextBlock:
            to_be_noted(text, original=node.to_dict(), digest=digest(text.text))

    def carries(self, block: Any, media_type: str | None, place: Place) -> bool:
        return True


def is_block_of_a_format(node: Markable) -> bool:
    """Whether it is some format's own block, such as what a provider's tool did."""
    return type(node) is OtherBlock and find_format(node.type.partition(".")[0]) is not None


class DataSet(MessageStore):
    """Its rows are rendered as text for a model, so they hold no marks and no signatures."""

    has_tools = True
    has_names = has_detail = False

    def own_rules(self) -> list[OwnRule]:
        return [*super().own_rules(), join_plain_texts]

    def takes_citation(self, citation: Any) -> bool:
        return False

    def holds_other(self, node: Markable, place: Place) -> bool:
        return place != "tools" and super().holds_other(node, place)
