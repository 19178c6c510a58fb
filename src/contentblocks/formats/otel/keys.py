"""OpenTelemetry's keys, by what it costs to leave them out."""

from ..keys import KeyClasses, Keys

KEYS = Keys(
    request=KeyClasses(carried="messages"),
    content=KeyClasses(tags="modality", harmless="finish_reason name contentblocks"),
)
