"""The codes of the built-in rules, as a type. A test holds the list to the rules themselves."""

from typing import Literal

# fmt: off
BuiltInCode = Literal[
    "argument-text", "arguments-shape", "billing-line", "blank-text", "broken-carrier", "call-id",
    "carried-reasoning", "closed-schema", "context-window", "default-media-type", "default-setting",
    "description-in-schema", "document-as-text", "empty-description", "empty-message",
    "empty-result", "empty-stop", "empty-text", "ends-in-thinking", "error-content", "error-flag",
    "error-media", "escape-call-id", "escaped-call-id", "file-name", "finish-reason",
    "forced-while-thinking", "foreign-carrier", "foreign-content", "foreign-model",
    "foreign-options", "foreign-reasoning", "foreign-signature", "foreign-trace", "format-name",
    "idle-setting", "joined-chunks", "joined-system", "joined-text", "joined-texts", "json-result",
    "large-image", "late-citation", "least-tokens", "lone-document", "lone-item", "lone-reasoning",
    "lone-surrogate", "many-documents", "many-images", "mark-key", "mark-nowhere", "mark-place",
    "mark-ttl", "media-encoding", "media-place", "media-type", "misplaced-result",
    "missing-reasoning", "most-tokens", "name-as-text", "nameless-result", "narrowed-tools",
    "nearest-reasoning", "no-cache-marks", "no-messages", "no-model", "no-vision", "not-stored",
    "not-strict", "opaque-part", "open-server-call", "orphan-result", "packed-reasoning",
    "parked-block", "prefill", "prefill-space", "raised-role", "reasoning-off", "refusal",
    "regrouped", "rendered-block", "repeated-call-id", "repeated-tool", "result-order", "sampling",
    "sampling-while-reasoning", "schema-dialect", "schema-misfit", "server-tool", "shadowed-result",
    "speaker-name", "stray-hint", "system-fields", "system-position", "temperature-range",
    "thinking-budget", "thinking-mode", "token-limit", "too-many", "too-many-marks", "tool-history",
    "tool-name", "tool-schema", "tools-while-reasoning", "tools-with-json", "ttl-order",
    "turn-order", "unanswered-call", "unfinished-reply", "unknown-content", "unknown-field",
    "unknown-role", "unparsed-arguments", "unsent-setting", "unsigned-call", "unstored-reasoning",
    "unsupported-field", "unsupported-media", "unsupported-setting", "unsupported-type",
    "user-first", "version-block", "version-field", "version-reasoning", "vital-option",
]
# fmt: on
Code = BuiltInCode | str
"""One that an editor can offer, or that of a rule in a format from outside."""
