"""The rules that more than one format has. A format's own are in its `rules.py`."""

from dataclasses import dataclass

from ..reports import ChangeKind, Severity

TOOL_POLICY = ("tool_choice", "allowed_tools", "parallel_tool_calls")
"""The settings that mean nothing without tools."""


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    """One thing that a target does not take, and what is done about it."""

    code: str
    kind: ChangeKind | None
    """The kind of change that mends it; None where only the caller can."""
    cause: str
    fix: str
    """What the writer does, or else what the caller should do."""
    severity: Severity | None = None
    """How sure it is that the provider refuses it; None where it is only a matter of shape."""
    history: bool = False
    """A fault in the stored history itself, which `repair` mends."""
    per_model: bool = False
    """Depends on the model, so a request that one model accepted says nothing about another."""
    firm: bool = False
    """No request that was read can break it, so nothing passes it as sent."""


# fmt: off
UNANSWERED_CALL = Rule("unanswered-call", "adapted", "the call {id} has no result", "an error result is added", "error", history=True)
ORPHAN_RESULT = Rule("orphan-result", "lost", "the result for {id} answers no open call", "it is left out", "error", history=True)
MISPLACED_RESULT = Rule("misplaced-result", "adapted", "the result for {id} does not directly follow its call", "it is moved there", "error", history=True)
EMPTY_TEXT = Rule("empty-text", "adapted", "the text is empty", "it is left out", "error", history=True)
BLANK_TEXT = Rule("blank-text", "adapted", "the text is only white space", "it is joined to its neighbour or left out", "error", history=True)
EMPTY_MESSAGE = Rule("empty-message", "adapted", "the message holds nothing that can be sent", "it is left out, or given a placeholder", "error", history=True)
EMPTY_RESULT = Rule("empty-result", "adapted", "the result is empty", "it is given a placeholder", "warning", history=True)

RESULT_ORDER = Rule("result-order", "adapted", "{format} pairs results with calls by their order", "the results are sorted")
CALL_ID = Rule("call-id", "adapted", "{format} does not take the call id {id}", "it is renamed on the call and its result", "warning")
ESCAPED_ID = Rule("escaped-call-id", "adapted", "the call id {id} was escaped for a client", "the model's own is sent", firm=True)
REPEATED_ID = Rule("repeated-call-id", "adapted", "an earlier call has the id {id}", "it is renamed on the call and its result", "warning")
TOOL_NAME = Rule("tool-name", "adapted", "{format} does not take the tool name {name}", "it becomes {new}", "warning")
ARGUMENT_TEXT = Rule("argument-text", "omitted", "{format} takes arguments as an object, and their text repeats a key or has a longer number than a float", "the last value or the nearest float is sent")
ARGUMENTS = Rule("arguments-shape", "adapted", "the arguments are not a JSON object", "they are wrapped in one", "warning")
JSON_RESULT = Rule("json-result", "adapted", "{format} does not take this result as JSON", "it is sent as JSON text")
SHADOWED_RESULT = Rule("shadowed-result", "omitted", "the result has both text and a JSON value", "only the text is sent")
ERROR_FLAG = Rule("error-flag", "adapted", "{format} has no error flag on results", 'the text starts with "Error"', per_model=True)

SURROGATE = Rule("lone-surrogate", "adapted", "the text holds half a character, which HTTP clients cannot encode", "U+FFFD is sent in its place", "warning")
BILLING_LINE = Rule("billing-line", "omitted", "this line is a client's note to Anthropic, and breaks caching or is refused elsewhere", "it is left out", "warning", per_model=True)
ERROR_MEDIA = Rule("error-media", "adapted", "the model takes only text in a failed result", 'the flag is left out, and the text starts with "Error"', "warning", per_model=True)

LATER_SYSTEM = Rule("system-position", "adapted", "the model takes no system message here", "it is sent in place as user text in <system> tags", "warning", per_model=True)
USER_FIRST = Rule("user-first", "adapted", "the history does not open with a user turn", "a placeholder turn is added", "warning", per_model=True)
JOINED_CHUNKS = Rule("joined-chunks", "adapted", "this turn is a further chunk of the reply before it", "the two are joined", firm=True)
REPLY_BETWEEN = Rule("turn-order", "adapted", "the model needs a turn of its own before this one", "a placeholder reply is added", "warning", per_model=True)

FOREIGN_REASONING = Rule("foreign-reasoning", "omitted", "the reasoning is not one that this {format} model can take back", "it is left out", per_model=True)
CARRIED_REASONING = Rule("carried-reasoning", "adapted", "a client has kept this reasoning for its issuer", "it is unpacked", firm=True)
FOREIGN_CARRIER = Rule("foreign-carrier", "omitted", "a client has kept this reasoning for another issuer", "it is left out", firm=True)
BROKEN_CARRIER = Rule("broken-carrier", "omitted", "the signature that a client was served has come back damaged", "the reasoning is left out", "warning", firm=True)
REFUSAL = Rule("refusal", "adapted", "{format} has no refusal block", "it is sent as text")
FOREIGN_TRACE = Rule("foreign-trace", "omitted", "{type} holds nothing for another provider's model to read", "it is left out", firm=True)
OPAQUE_PART = Rule("opaque-part", "omitted", "only its own provider can decrypt a part of {type}", "that part is left out", firm=True)
FOREIGN_CONTENT = Rule("foreign-content", "adapted", "{format} has no {type}", "what it holds is sent in a neutral form", firm=True)
UNSUPPORTED = Rule("unsupported-type", "lost", "{format} has no {type}", "it is left out", firm=True)
FOREIGN_OPTIONS = Rule("foreign-options", "omitted", "{format} has no place for {key}", "it is left out", firm=True)
VITAL_OPTION = Rule("vital-option", "lost", "{format} cannot do what {key} asks for", "it is left out", firm=True)
UNKNOWN_CONTENT = Rule("unknown-content", "lost", "{key} may hold content, and {format} has no place for it", "it is left out", firm=True)
STRAY_HINT = Rule("stray-hint", "omitted", "{key} is no hint that {format} has for this", "it is ignored", firm=True)
UNKNOWN_ROLE = Rule("unknown-role", "lost", "{format} has no role {role}", "the turn is sent under the role that it was read as")
RAISED_ROLE = Rule("raised-role", "omitted", "this would change who speaks", "it is ignored", "warning", firm=True)
NAME_AS_TEXT = Rule("name-as-text", "adapted", "{format} has no place for this name", "it is sent as text, in square brackets")
UNKNOWN_FIELD = Rule("unknown-field", "omitted", "no format knows this field", "it is left out", firm=True)
RENDERED = Rule("rendered-block", "adapted", "{format} has no {type}", "it is sent as the text that its schema gives it", firm=True)
FIELD = Rule("unsupported-field", "omitted", "{format} has no place for this field", "it is left out")

MEDIA_TYPE = Rule("media-type", "adapted", "the media type is missing or not the usual one for the data", "{type} is sent")
MEDIA_ENCODING = Rule("media-encoding", "adapted", "{format} takes this data in another encoding", "it is re-encoded")
DOCUMENT_AS_TEXT = Rule("document-as-text", "adapted", "{format} takes no text document here", "it is sent as text in <document> tags", per_model=True)
MEDIA_PLACE = Rule("media-place", "adapted", "{format} takes this media only from the user", "it is moved to a user turn that follows", per_model=True)
UNSUPPORTED_MEDIA = Rule("unsupported-media", "lost", "this {format} model cannot take {type} given as {source}", "it is left out", per_model=True)
FILE_NAME = Rule("file-name", "adapted", "{format} needs a plain, distinct name for the file", "it is named {name}")

NO_MARKS = Rule("no-cache-marks", "omitted", "this {format} model takes no cache marks", "the mark is left out", per_model=True)
MARK_PLACE = Rule("mark-place", "adapted", "this cannot carry a cache mark", "the mark moves to the nearest place that can", "warning", per_model=True)
MARK_NOWHERE = Rule("mark-nowhere", "omitted", "nothing here can carry a cache mark", "the mark is left out", "warning", per_model=True)
TOO_MANY_MARKS = Rule("too-many-marks", "omitted", "{format} takes {limit} cache marks", "this one, the least useful, is left out", "error")
TTL_ORDER = Rule("ttl-order", "adapted", "the mark's lifetime conflicts with that of a later mark", "it becomes {ttl}", "error")
TTL = Rule("mark-ttl", "adapted", "this {format} model does not take that lifetime", "its default is used", per_model=True)

TOOL_SCHEMA = Rule("tool-schema", "adapted", "{format} needs the parameters to be an object schema", "one is supplied", "warning")
CLOSED_SCHEMA = Rule("closed-schema", "adapted", "{format} enforces only schemas whose objects are closed", '"additionalProperties": false is added', "warning")
NOT_STRICT = Rule("not-strict", "omitted", "{format} cannot enforce {what}", "the schema is sent without `strict`", "warning")
DIALECT = Rule("schema-dialect", "adapted", "{format} does not take the schema as it is: {what}", "it is rewritten, and any limit that goes is put in the description", "warning")
NO_EQUIVALENT_SCHEMA = Rule("schema-misfit", "lost", "{format} has no form for this schema, because of {what}", "the tool or the response format is left out", "warning")
REPEATED_TOOL = Rule("repeated-tool", None, "two tools are named {name}", "rename or remove one", "warning")
NOT_STORED = Rule("not-stored", "omitted", "{format} stores only messages", "it is left out, for the calling code to supply")
IDLE_SETTING = Rule("idle-setting", "omitted", "the request has no tools for this setting to apply to", "it is left out", "warning")
NARROWED_TOOLS = Rule("narrowed-tools", "adapted", "{format} cannot rule out tools that are listed", "only those that may be called are sent")
DEFAULT_SETTING = Rule("default-setting", "adapted", "{format} has no such setting, and does so anyway", "it goes unsaid", firm=True)
DESCRIPTION_IN_SCHEMA = Rule("description-in-schema", "adapted", "{format} has no description beside the schema", "it goes into the schema")
LOST_SETTING = Rule("unsupported-setting", "lost", "this {format} model cannot honour the setting", "it is left out", "warning", per_model=True)
EMPTY_STOP = Rule("empty-stop", "omitted", "a stop sequence is empty", "it is left out", "warning")
SAMPLING = Rule("sampling", "omitted", "the model does not take this sampling setting", "it is left out", "warning", per_model=True)
THINKING_MODE = Rule("thinking-mode", None, "the model has no {mode} thinking", "change `thinking` in the provider options", "error")
FORCED_WHILE_THINKING = Rule("forced-while-thinking", None, "a tool cannot be forced while manual thinking is on", "use tool_choice auto, or turn thinking off", "error")
THINKING_BUDGET = Rule("thinking-budget", None, "a thinking budget must be 1,024 or more, and under the token limit", "change one of them, or use settings.reasoning_budget", "error")
NEAREST_REASONING = Rule("nearest-reasoning", "adapted", "the model cannot be asked for just this reasoning", "it is sent as {sent}", firm=True)
UNSENT_SETTING = Rule("unsent-setting", "omitted", "this {format} model has no such setting, or none that fits the rest of the request", "it is left out", firm=True)
SAMPLING_WHILE_REASONING = Rule("sampling-while-reasoning", "omitted", "the model does not take this sampling setting while it reasons", "it is left out", "warning", per_model=True)
REASONING_OFF = Rule("reasoning-off", "adapted", "on {format} the model takes tools only while it does not reason", "the effort `none` is sent; openai-responses takes both", "warning", per_model=True)
TOOLS_WHILE_REASONING = Rule("tools-while-reasoning", None, "on {format} the model takes no tools while it reasons", "use openai-responses", "error")
TOOLS_WITH_JSON = Rule("tools-with-json", None, "the model takes no function tools together with a JSON response", "remove one of them, or use Gemini 3", "error")
MOST_TOKENS = Rule("most-tokens", "adapted", "the model writes at most {limit} tokens", "that limit is sent", "warning", per_model=True)
CONTEXT_WINDOW = Rule("context-window", None, "by an estimate, the prompt is over the {limit:,} tokens that the model takes", "shorten the history", "warning")
TEMPERATURE = Rule("temperature-range", "adapted", "{format} takes a temperature from 0 to {limit}", "the nearest value is sent", "warning")
TOKEN_LIMIT = Rule("token-limit", "adapted", "{format} needs a token limit", "{limit} is sent", "error")
LEAST_TOKENS = Rule("least-tokens", "adapted", "{format} takes no token limit under {limit}", "{limit} is sent", "warning")
FOREIGN_MODEL = Rule("foreign-model", "adapted", "the model's name seems to be another provider's", "it is used, unless you pass model=", "warning", firm=True)
NO_MODEL = Rule("no-model", None, "{format} needs a model name", "pass model=, or set settings.model", "error")
NO_MESSAGES = Rule("no-messages", None, "there is no message to answer", "add a user message", "warning")
NO_VISION = Rule("no-vision", None, "the model is listed as taking no images", "remove them, or use another model", "warning")
MANY_IMAGES = Rule("many-images", None, "{format} takes {limit} images a request", "send fewer", "warning")
LARGE_IMAGE = Rule("large-image", None, "{format} takes an image of up to {limit} MB as base64", "scale it down", "warning")
PREFILL = Rule("prefill", None, "the model does not continue a history that ends with its own turn", "end with a user or tool message", "warning")
# fmt: on

PAIRING = frozenset(rule.code for rule in (UNANSWERED_CALL, ORPHAN_RESULT, MISPLACED_RESULT))
BLANKS = frozenset(rule.code for rule in (EMPTY_TEXT, BLANK_TEXT))
BEYOND_HISTORY = frozenset(
    rule.code for rule in list(globals().values()) if isinstance(rule, Rule) and not rule.history
)
