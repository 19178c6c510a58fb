"""ShareGPT's keys, by what it costs to leave them out."""

from ..keys import KeyClasses, Keys

KEYS = Keys(
    request=KeyClasses(
        carried="conversations tools system",
        vital="images videos audios image video chosen rejected",
    ),
    content=KeyClasses(harmless="weight loss markdown text"),
)
