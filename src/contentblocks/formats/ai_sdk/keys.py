"""The AI SDK's keys, by what it costs to leave them out."""

from typing import Any

from ..keys import KeyClasses, Keys
from .exports import OPAQUE_KEYS


def _denies_nothing(parts: Any) -> bool:
    """Of a tool message's `content`, only its answers to approval requests stay unread."""
    return type(parts) is dict and all(
        type(it) is dict and it.get("approved") for it in parts.values()
    )


def _says_nothing_to_models(options: Any) -> bool:
    document = options.get("anthropic") if type(options) is dict else None
    return type(document) is not dict or not (document.get("title") or document.get("context"))


KEYS = Keys(
    request=KeyClasses(
        carried="messages system", vital="messages system instructions prompt tools"
    ),
    content=KeyClasses(
        harmless="""filename id providerExecuted providerMetadata experimental_providerMetadata
            output.providerOptions""",
        vital="content providerOptions",
        harmless_when={"content": _denies_nothing, "providerOptions": _says_nothing_to_models},
    ),
    opaque=" ".join(OPAQUE_KEYS),
)
