"""A chat template's keys, by what it costs to leave them out."""

from ..keys import KeyClasses, Keys

KEYS = Keys(
    request=KeyClasses(
        carried="messages tools", vital="images videos audios image documents chosen rejected"
    ),
    content=KeyClasses(carried="content", harmless="weight"),
    tool=KeyClasses(harmless="function.return"),
)
