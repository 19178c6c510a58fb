"""Where a request goes: a format, a model and a vendor, with what they accept."""

import copy
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self

from ..facts import model_facts, model_stem
from ..model import (
    Base64Source,
    Citation,
    ContentBlock,
    Conversation,
    FileBlock,
    FileIdSource,
    ImageBlock,
    Message,
    OtherBlock,
    OtherTool,
    ReasoningBlock,
    RefusalBlock,
    ResponseFormat,
    TextSource,
    ToolResultBlock,
    ToolUseBlock,
    UrlSource,
)
from ..reports import Severity
from .hints import COMMON_HINTS, MESSAGES
from .wire.dialects import Dialects
from .wire.extras import Extras, Node
from .wire.marks import Markable, MarkSpelling
from .wire.media import Media
from .wire.values import Wire

if TYPE_CHECKING:
    from ..adapt.state import Adaptation
    from .format import Format

Place = Literal["system", "user", "assistant", "tool", "tools"]
"""Where a block stands: a message's role, with `tool` for a result's content, or the tool list."""

_ALL_SOURCES = (Base64Source, UrlSource, FileIdSource, TextSource)


Replacement = ContentBlock | list[Any] | None
"""What a rule gives for a block: one to send, several, or None where it is left out."""


class Envelope:
    """For `applies_to`: any message that has a name or options."""


class OwnRule(NamedTuple):
    """A rule of one format, which `adapt` calls after the shared ones."""

    kinds: tuple[type, ...]
    """The classes of the nodes that it is given. `CacheControl` stands for any marked node."""
    apply: Callable[[Any, "Adaptation"], Any]
    """Returns the node, or what is to take its place."""


def applies_to(*kinds: type) -> Callable[[Callable[[Any, "Adaptation"], Any]], OwnRule]:
    return lambda apply: OwnRule(kinds, apply)


class Target:
    """Each format overrides where it differs. Instances are shared, so they hold no request's state."""

    tolerates: frozenset[str] = frozenset()
    """Codes of the rules that do not apply."""
    severities: Mapping[str, Severity | None] = {}
    """By code, where a shared rule is less sure here than elsewhere."""
    forgives_errors = True
    """What was sent goes back as it came even if it breaks a rule that is sure."""
    is_for_reply = False
    """What is written is one reply, and no request."""
    is_for_storage = False
    """Nothing is written: the caller gets the adapted messages, with all of their fields."""
    keeps_own_data = False
    """The format stores the application's ids and metadata, and sends them to no model."""

    # Models
    needs_model = True
    host: str | None = None
    """Whose facts about a model apply, where the format has only one host."""
    home_models: re.Pattern[str] | None = None
    """The names that are the provider's own."""
    owns_home_models = True
    """A conversation that only names one of them is taken to have been read from this format."""
    hosts_any_model = False
    home_issuer: str | None = None
    """The issuer of their reasoning, in a format that other vendors serve too."""

    # Turns
    needs_user_turn = False
    user_first = False
    reasoning_first = False
    """A turn's reasoning must open it."""
    reasoning_needs_follower = False
    """Reasoning needs something after it in its turn."""
    echoes_chunks = False
    """Its clients hand back each chunk of a streamed reply as a turn of its own."""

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
    needs_plain_errors = False
    """A result that is flagged as failed can hold only text."""
    awaits_results = True
    """The calls of a final assistant message may stay open."""

    # Content
    split_messages: tuple[type, ...] = ()
    """The messages that are written block by block, so that their own options have no place."""
    reads_billing_line = False
    """The host acts on a client's `x-anthropic-billing-header` line in the system prompt."""
    has_names = False
    has_refusals = False
    spells_refusals = False
    """The wire has a form for them, whether or not this vendor takes it."""
    image_sources: tuple[type, ...] = _ALL_SOURCES
    """Those that the wire has a form for, whether or not this model takes them."""
    file_sources: tuple[type, ...] = _ALL_SOURCES
    has_detail = False
    url_safe_base64 = False
    typed_urls = False
    """A URL needs its media type beside it."""

    max_images: int | None = None
    max_image_length: int | None = None
    """In characters of base64."""

    # Caching
    mark_spelling: MarkSpelling | None = None
    """None where the model takes no cache marks."""
    mark_limit: int | None = 4
    """None where there is no limit and lifetimes need no order."""
    mark_ttls: tuple[str, ...] = ("5m", "1h")

    # Tools and settings
    has_tools_and_settings = True
    has_tools = False
    """For a format that has them without settings."""
    needs_tool_schema = False
    strict_tools = True
    dialects: Dialects | None = None
    """None where any schema goes as it is."""
    has_allowed_tools = False
    has_choice_none = True
    has_serial_calls = True
    has_choice_auto = True
    has_text_format = True
    names_response_format = False
    describes_response_format = False
    takes_common_options = False
    can_store = True
    """It takes `store`, if its format has that."""
    tools_with_json = True
    tools_with_reasoning = True
    thinking_under: tuple[str, ...] | None = None
    """The keys that lead to Claude's `thinking` in a request; None where it has no such key."""
    unusual_defaults: Mapping[str, bool] = {}
    """What other providers do unasked, and this one has to be asked for."""
    least_tokens = 1
    max_temperature = 2
    max_stops: int | None = None
    blank_stops = True

    def __init__(
        self,
        name: str,
        format: "Format",
        model: str | None,
        vendor: str | None,
        version: str | None,
        is_chosen: bool,
    ) -> None:
        self.name, self.format, self.model, self.version = name, format, model, version
        self.is_chosen = is_chosen
        """Whether the caller named the model."""
        self.extras = Extras(name)
        self.hints = {hint.name: hint for hint in (*COMMON_HINTS, *format.hints)}
        self.facts = model_facts(model, vendor or self.host)
        self.is_home = bool(model and self.home_models and self.home_models.match(model))
        guessed = self.guess_vendor()
        self.vendor = vendor or guessed
        self.stated_vendor = vendor if vendor != guessed else None
        """The vendor, where the model's name does not give it."""
        self.file_issuer = self.vendor or name
        self.issuer = vendor or self.guess_issuer()
        """Whose reasoning this endpoint can use."""
        self.forces_tools = self.facts.forced_tool_choice
        self.configure()
        self.rules: dict[type, list[Callable[[Any, Adaptation], Any]]] = {}
        for rule in self.own_rules():
            for kind in rule.kinds:
                self.rules.setdefault(kind, []).append(rule.apply)
        self.has_message_rules = not self.rules.keys().isdisjoint(MESSAGES)

    def guess_vendor(self) -> str | None:
        """Who serves the model, where the caller did not say."""
        return None

    def guess_issuer(self) -> str:
        """Two vendors that cannot be named are told apart by their models."""
        if self.vendor or self.home_issuer is None:
            return self.vendor or self.name
        if self.model is None or self.is_home:
            return self.home_issuer
        return self.issuer_by_model()

    def issuer_by_model(self, format: str | None = None) -> str:
        return f"{format or self.name}:{model_stem(self.model or '')}"

    def configure(self) -> None:
        """Set the attributes that depend on the model or the vendor."""

    def own_rules(self) -> Sequence[OwnRule]:
        return ()

    def varied(self, **attributes: Any) -> Self:
        variant = copy.copy(self)
        vars(variant).update(attributes)
        return variant

    @lru_cache(maxsize=256)  # noqa: B019 (The registry keeps targets anyway.)
    def for_reply(self) -> Self:
        return self.varied(is_for_reply=True, has_names=False, takes_common_options=False)

    def is_issuer(self, issuer: str | None, conversation: Conversation) -> bool:
        if issuer == self.issuer:
            return True
        # A name that the table does not know may be the conversation's alias for a home model.
        is_own_model = conversation.settings and conversation.settings.model == self.model
        is_unnamed = self.issuer.startswith(self.name + ":")
        return bool(is_unnamed and is_own_model) and issuer == self.home_issuer

    def changes_vendor(self, conversation: Conversation) -> bool:
        """Whether the conversation was read from another of the vendors that share this format."""
        return False

    def companions_of(self, keys: Wire, options: Wire) -> Wire:
        """By dotted path, what else to send with a setting, so that the reply lacks nothing."""
        return {}

    def request_key(self, conversation: Conversation, key: str) -> str:
        """As the writer spells this key of the body."""
        return key

    def can_spell(self, node: Node) -> bool:
        """Whether the writer has any form for `node`. If not, no request was read with it."""
        if type(node) is ImageBlock:
            return type(node.source) in self.image_sources
        if type(node) is FileBlock:
            return type(node.source) in self.file_sources
        return self.spells_refusals or type(node) is not RefusalBlock

    def holds_other(self, node: Markable, place: Place) -> bool:
        """Whether a block or tool that has no canonical type can be written as it is."""
        return type(node) in (OtherBlock, OtherTool) and node.type.startswith(self.extras.prefix)

    def note_stand_ins(self, node: Markable, stand_ins: list[Any]) -> None:
        """Learns which blocks are written in place of one that the format does not have."""

    def keeps_foreign_options(self, node: Node) -> bool:
        return False

    def takes_options(self, node: Node, role: str) -> bool:
        """Whether `node` is written as an object, to hold its wire keys. `role` is its message's."""
        return True

    def takes_name(self, message: Message) -> bool:
        return self.has_names

    def takes_system_options(self, message: Message, index: int) -> bool:
        """Whether the wire has an object for the options of this message of the system prompt."""
        return True

    def takes_filename(self, block: FileBlock) -> bool:
        return True

    def takes_system_after(self, previous: Message) -> bool:
        return False

    def takes_reasoning(self, block: ReasoningBlock, conversation: Conversation) -> bool:
        return self.is_issuer(block.issuer, conversation)

    def takes_citation(self, citation: Citation) -> bool:
        return self.extras.has(citation)

    def takes_arguments_as_text(self, call: ToolUseBlock, is_unparsed: bool) -> bool:
        """Whether arguments that are no object can go in the model's own spelling."""
        return is_unparsed and self.text_arguments

    def context_window(self, conversation: Conversation) -> int | None:
        """The tokens that the model takes for this request, where that is known."""
        return self.facts.context_window

    def takes_json(self, result: Any) -> bool:
        """Whether a tool's result can go as this JSON value."""
        return False

    def takes_result_name(self, result: ToolResultBlock) -> bool:
        """Whether a result can name another tool than its call does."""
        return False

    def takes_empty(self, result: ToolResultBlock) -> bool:
        return True

    def takes_response_format(self, response_format: ResponseFormat) -> bool:
        return True

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        return False

    def holds_file(self, source: FileIdSource) -> bool:
        return source.issuer in (None, self.file_issuer)

    def can_mark(self, node: Any, place: Place) -> bool:
        return type(node) is not ReasoningBlock

    def is_deferred(self, tool: Markable) -> bool:
        """Such a tool stays out of the prompt until the model asks for it."""
        in_data = type(tool) is OtherTool and tool.data.get("defer_loading")
        return bool(in_data or self.extras.get(tool, "defer_loading"))

    def can_mark_in(self, message: Message) -> bool:
        return True

    def automatic_ttl(self, conversation: Conversation) -> str | None:
        """The lifetime of the mark that the provider is asked to place itself, if any."""
        return None

    def caches_only_at_marks(self, conversation: Conversation) -> bool:
        """Whether the request turns off the provider's own breakpoints."""
        return False

    def may_be_unpaired(self, block: ContentBlock, state: "Adaptation") -> bool:
        """Whether the other half of this call or result may be outside the request."""
        return False

    def complete_result(self, result: ToolResultBlock, call: ToolUseBlock) -> None:
        """Give a result that was made up for `call` whatever the provider needs on it."""
