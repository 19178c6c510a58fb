"""What the two OpenAI formats accept alike."""

from collections.abc import Mapping

from ...adapt import rules
from ...model import (
    Base64Source,
    Conversation,
    FileBlock,
    Message,
    ToolResultBlock,
    ToolUseBlock,
)
from ...reports import Severity
from ..target import OwnRule, Place, Target
from ..wire.dialects import OPENAI
from ..wire.marks import Markable, MarkSpelling
from .rules import name_file, name_response_format

AUDIO_FORMATS = {"audio/wav": "wav", "audio/mpeg": "mp3"}
BREAKPOINT = MarkSpelling(
    "prompt_cache_breakpoint", "mode", "explicit", has_ttl=False, looks_back=False
)


class OpenAi(Target):
    tolerates = rules.BLANKS
    severities: Mapping[str, Severity | None] = dict.fromkeys(
        (rules.EMPTY_MESSAGE.code, rules.EMPTY_RESULT.code)
    )
    text_arguments = True
    error_flag = False
    has_refusals = True
    spells_refusals = True
    has_detail = True
    has_allowed_tools = True
    dialects = OPENAI
    names_response_format = True
    describes_response_format = True
    takes_common_options = True

    def configure(self) -> None:
        self.is_home = self.facts.vendor == "openai"
        self.file_issuer = self.vendor or "openai"
        # Other servers parse arguments, for a chat template or for the provider behind them.
        is_unknown = self.vendor is None and self.facts.family is None
        self.parses_arguments = self.vendor not in ("openai", "azure") and not is_unknown
        if self.facts.explicit_breakpoints:
            self.mark_spelling, self.mark_limit, self.mark_ttls = BREAKPOINT, None, ("5m",)

    def own_rules(self) -> list[OwnRule]:
        return [name_file, name_response_format]

    def takes_system_after(self, previous: Message) -> bool:
        return True

    def takes_filename(self, block: FileBlock) -> bool:
        is_audio = (block.media_type or "").startswith("audio/")
        return type(block.source) is Base64Source and not is_audio

    def takes_arguments_as_text(self, call: ToolUseBlock, is_unparsed: bool) -> bool:
        return (is_unparsed and not self.parses_arguments) or bool(self.extras.get(call, "$custom"))

    def can_mark(self, node: Markable, place: Place) -> bool:
        """A result's mark goes on its last part, so it needs one."""
        return type(node) is not ToolResultBlock or node.content != []

    def caches_only_at_marks(self, conversation: Conversation) -> bool:
        options = self.extras.get(conversation, "prompt_cache_options")
        return type(options) is dict and options.get("mode") == "explicit"
