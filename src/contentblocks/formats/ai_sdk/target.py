"""What a `ModelMessage` array can hold."""

from typing import Any

from ...model import Citation, Conversation, FileIdSource, OtherBlock, ReasoningBlock, TextSource
from ...reports import pointer_step
from ..fitting import rules
from ..fitting.fit import Fit
from ..fitting.target import Place
from ..stored import NOT_STORED, MessageStore
from ..wire.extras import Extras, is_hint
from ..wire.media import Media
from ..wire.values import is_void

EXTRAS = Extras("ai-sdk")


class AiSdk(MessageStore):
    extras = EXTRAS
    # `providerOptions` has room for the fields and options that have no key of their own.
    tolerates = MessageStore.tolerates | {rules.FIELD.code, rules.FOREIGN_OPTIONS.code}
    typed_urls = True
    mark_key = "cacheControl"
    vital_options = frozenset({"instructions", "prompt", "system", "tools"})

    def takes_reasoning(self, block: ReasoningBlock) -> bool:
        return True

    def takes_citation(self, citation: Citation) -> bool:
        return True

    def takes_json(self, result: Any) -> bool:
        return True

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        # Version 7 added these sources, so they are written only where they were read.
        is_new = type(block.source) is TextSource or (
            type(block.source) is FileIdSource and place != "tool"
        )
        return not is_new or EXTRAS.get(block, "$data") in ("tagged", "reference")

    def fit_whole(self, conversation: Conversation, fit: Fit) -> None:
        super().fit_whole(conversation, fit)
        listed = [change.path for change in fit.changes if change.path.startswith("/provider_")]
        for format, options in (conversation.provider_options or {}).items():
            field = "/provider_options" + pointer_step(format)
            keys = [k for k, value in options.items() if not is_hint(k) and not is_void(value)]
            if format != EXTRAS.format and any(field + pointer_step(k) not in listed for k in keys):
                fit.breaks(NOT_STORED, conversation, field)

    @classmethod
    def export_block(cls, name: str, block: OtherBlock, place: Place) -> list[Any] | None:
        return [] if name == "custom" else super().export_block(name, block, place)
