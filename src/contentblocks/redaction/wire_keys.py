"""What a provider's key says of the word or the number under it.

Under a key that is not named here it is searched, so that a new key is redacted, not leaked.
"""

import re

_CAPITAL = re.compile("(?<=[a-z])[A-Z]")


def _ending_in(words: str) -> re.Pattern[str]:
    return re.compile(f"(^|_)({'|'.join(words.split())})$")


_OPAQUE = _ending_in(
    "model version signature fingerprint opaque bytes redacted_content encrypted_.*"
)
_ID = _ending_in("ids?")
_OF_PROVIDERS = (
    "call|use|file|container|request|response|store|run|conversation|item|connector|message"
)
_PROVIDERS_ID = re.compile(f"(^|(^|_)({_OF_PROVIDERS})_)ids?$")
_MEASURE = _ending_in("tokens? count index created time timestamp duration bytes size seed at ms")
_LABEL = _ending_in(
    "url uri filename file_name display_name author_name token key secret password authorization"
)
_TAG_OR_NAME = _ending_in(
    "names? type status format role label ttl index at timestamp state kind tier provider"
    " (stop|finish|done)_reason"
)
_TAGS_OF_SDKS = """action background button caller category detail effort error_code execution
    fidelity keys language level media_resolution mode moderation namespace outcome
    oversized_image phase qualifiers quality scope size trigger"""
_CHOICES = frozenset(_TAGS_OF_SDKS.split())
_TAG = re.compile(
    r"(?=.*[A-Za-z])([a-z0-9_.:-]+|[A-Z0-9_]+)"  # a choice
    r"|[a-z]+/[a-z0-9.+-]+"  # a media type
    r"|[\d-]+T[\d:.Z+-]+"  # a time
    r"|(arn:|projects/|cachedContents/|fileSearchStores/).+"  # a resource of AWS's or Google's
)


def snake(key: str) -> str:
    """The spelling that the other functions take."""
    return _CAPITAL.sub(lambda letter: "_" + letter[0], key).lower()


def holds_no_prose(key: str) -> bool:
    if key in _CHOICES or key.startswith("$"):
        return True
    return any(kind.search(key) for kind in (_TAG_OR_NAME, _ID, _OPAQUE, _LABEL))


def is_providers_word(word: str, key: str) -> bool:
    if _OPAQUE.search(key):
        return True
    if _ID.search(key):
        return _PROVIDERS_ID.search(key) is not None and "@" not in word
    return _TAG.fullmatch(word) is not None and not _LABEL.search(key)


def holds_providers_number(key: str) -> bool:
    return bool(_MEASURE.search(key) or _PROVIDERS_ID.search(key))
