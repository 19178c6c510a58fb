"""What a format accepts, for one model. Each format overrides where it differs."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from ...facts import ModelFacts
from ...model import (
    Citation,
    Conversation,
    FileIdSource,
    Message,
    OtherBlock,
    OtherTool,
    ReasoningBlock,
    ResponseFormat,
    Tool,
    ToolResultBlock,
    ToolUseBlock,
)
from ...reports import Severity
from ..wire.extras import Extras, Node
from ..wire.media import Media

if TYPE_CHECKING:
    from .fit import Fit

Place = Literal["system", "user", "assistant", "tool", "tools"]
"""Where a block stands: a message's role, with `tool` for a result's content, or the tool list."""


class Target:
    """A format, a model and a vendor. Instances are shared, so they hold no state of a request."""

    extras: ClassVar[Extras]
    tolerates: frozenset[str] = frozenset()
    """Codes of the shared rules that do not apply."""
    severities: Mapping[str, Severity | None] = {}
    """By code, where a shared rule is less sure here than elsewhere."""
    needs_model = True

    # Calls and results
    call_id: re.Pattern[str] = re.compile(r".+", re.DOTALL)
    tool_name: re.Pattern[str] = re.compile(r"[a-zA-Z0-9_-]{1,64}")
    joins_assistants = True
    """Neighbouring assistant messages count as one step."""
    ordered_results = False
    pairs_once = True
    """A call id that stands twice needs two results, and the reverse."""
    text_arguments = False
    """Arguments go as text, so they need not be an object."""
    error_flag = True

    # Content
    split_messages: tuple[type, ...] = ()
    """The messages that are written block by block, so that their own options have no place."""
    has_names = False
    has_refusals = False
    has_detail = False
    has_filenames = True
    url_safe_base64 = False
    typed_urls = False
    """A URL needs its media type beside it."""

    max_images: int | None = None
    max_image_length: int | None = None
    """In characters of base64."""

    # Caching
    mark_key: str | None = None
    """How a cache mark is spelled; None where the model takes none."""
    mark_limit: int | None = 4
    """None where there is no limit and lifetimes need no order."""
    mark_ttls: tuple[str, ...] = ("5m", "1h")

    # Tools and settings
    needs_tool_schema = False
    strict_tools = True
    strict_requires_all = False
    """An enforced schema may have no optional key."""
    closes_response_schema = False
    """A response schema is always enforced, and must be closed for that."""
    has_allowed_tools = False
    has_choice_none = True
    has_serial_calls = True
    names_response_format = False
    least_tokens = 1
    max_temperature = 2
    max_stops: int | None = None
    blank_stops = True

    # What the other formats need to know about this one's options
    vital_options: ClassVar[frozenset[str]] = frozenset()
    """Unread keys without which the model would miss something."""
    quiet_options: ClassVar[frozenset[str]] = frozenset()
    """Unread keys that are mere bookkeeping, and not worth listing when left out."""

    def __init__(self, model: str | None, vendor: str | None, facts: ModelFacts) -> None:
        self.model = model
        self.facts = facts
        self.vendor = vendor or self.guess_vendor()
        self.issuer = self.vendor or self.extras.format
        """Whose reasoning and uploaded files this endpoint can use."""
        self.forces_tools = facts.forced_tool_choice
        self.configure()

    def guess_vendor(self) -> str | None:
        """Who serves the model, where the caller did not say."""
        return None

    def configure(self) -> None:
        """Set the attributes that depend on the model or the vendor."""

    def pin(self, node: Node) -> None:
        """Note the model that `node` was read with, for hints that hold only for that model."""
        if self.model is not None:
            self.extras.set_hint(node, "$model", self.model)

    def is_pinned(self, node: Node) -> bool:
        return bool(self.extras.get(node, "$model") == self.model)

    def takes_system_after(self, previous: Message) -> bool:
        return False

    def takes_reasoning(self, block: ReasoningBlock) -> bool:
        return block.issuer == self.issuer

    def takes_citation(self, citation: Citation) -> bool:
        return self.extras.has(citation)

    def takes_json(self, result: Any) -> bool:
        """Whether a tool's result can go as this JSON value."""
        return False

    def takes_empty(self, result: ToolResultBlock) -> bool:
        return True

    def takes_response_format(self, response_format: ResponseFormat) -> bool:
        return True

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        return False

    def holds_file(self, source: FileIdSource) -> bool:
        return source.issuer in (None, self.issuer)

    def can_mark(self, node: Any, place: Place) -> bool:
        return type(node) is not ReasoningBlock

    def is_deferred(self, tool: Any) -> bool:
        """Such a tool stays out of the prompt until the model asks for it."""
        in_data = getattr(tool, "data", {}).get("defer_loading")
        return bool(in_data or self.extras.get(tool, "defer_loading"))

    def can_mark_in(self, message: Message) -> bool:
        return True

    def automatic_ttl(self, conversation: Conversation) -> str | None:
        """The lifetime of the mark that the provider is asked to place itself, if any."""
        return None

    def may_be_unpaired(self, block: Any, fit: "Fit") -> bool:
        """Whether the other half of this call or result may be outside the request."""
        return False

    def complete_result(self, result: ToolResultBlock, call: ToolUseBlock) -> None:
        """Give a result that was made up for `call` whatever the provider needs on it."""

    def fit_media(self, block: Media, fit: "Fit") -> Media:
        """Apply the format's own rules to media that it carries."""
        return block

    def fit_whole(self, conversation: Conversation, fit: "Fit") -> None:
        """Apply the format's own rules, last. `conversation` is a shallow copy: set its fields."""

    def inspect(self, conversation: Conversation, fit: "Fit") -> None:
        """Report, for `check`, the format's own problems that only the caller can mend."""

    @classmethod
    def export_block(cls, name: str, block: OtherBlock, place: Place) -> list[Any] | None:
        """One of this format's own blocks for another format.

        Neutral blocks that say the same; none where it means nothing there; None where it is lost.
        """
        is_trace = place == "assistant" and not block.data.get("text")
        return [] if is_trace else None

    @classmethod
    def export_tool(cls, name: str, tool: OtherTool) -> list[Tool] | None:
        """As `export_block`, for a tool."""
        return None
