"""A store's parts as patterns. One pattern both reads and writes a block."""

from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple

from ...model import (
    Base64Source,
    ContentBlock,
    FileBlock,
    FileIdSource,
    ImageBlock,
    ReasoningBlock,
    RefusalBlock,
    TextBlock,
    TextSource,
    ToolUseBlock,
    UrlSource,
)
from ..hints import BLOCKS, Hint, one_of
from ..wire.extras import Extras
from ..wire.media import read_url, write_url
from ..wire.reading import Unread, need
from ..wire.values import Wire

CONTENT = (TextBlock, ImageBlock, FileBlock)
"""What a user's turn or a tool's result can hold."""

_STANDARD, _URL_SAFE = str.maketrans("-_", "+/"), str.maketrans("+/", "-_")


class Slot(NamedTuple):
    """The place of a string in a pattern."""

    field: str
    is_optional: bool = False
    sources: tuple[type, ...] = ()
    """For `source`: the classes that it can spell."""
    read: Callable[[str], Wire] | None = None
    """Gives the block's fields, where the string is not itself the value of `field`."""
    write: Callable[[Any], str] | None = None


def _source(kind: type, field: str) -> Slot:
    return Slot(
        "source",
        sources=(kind,),
        read=lambda text: {"source": kind(text)},
        write=lambda block: getattr(block.source, field),
    )


def _read_any_url(url: str) -> Wire:
    source, media_type = read_url(url)
    return {"source": source, "media_type": media_type}


WORDS, SIGNATURE = Slot("text"), Slot("signature")
ANY_SIGNATURE, MEDIA_TYPE = Slot("signature", True), Slot("media_type", True)
FILENAME, DETAIL = Slot("filename", True), Slot("detail", True)
DATA, URL = _source(Base64Source, "data"), _source(UrlSource, "url")
FILE_ID, DOCUMENT = _source(FileIdSource, "file_id"), _source(TextSource, "text")
ANY_URL = Slot("source", False, (Base64Source, UrlSource), _read_any_url, write_url)
URL_SAFE_DATA = DATA._replace(
    read=lambda data: {"source": Base64Source(data.translate(_STANDARD))},
    write=lambda block: block.source.data.translate(_URL_SAFE),
)


class Spelling:
    """One way to write a block: the part itself, with a `Slot` for each value."""

    def __init__(
        self,
        name: str,
        kind: type,
        pattern: Wire,
        *,
        family: str | None = None,
        issuer: str | None = None,
        media_type: str | None = None,
        redacted: bool | None = None,
    ) -> None:
        """`family` is that of the media, such as "audio". `issuer` is the one whose way this is.

        `media_type` and `redacted` are what the pattern implies. With `FileBlock` and the family "any", the media type says whether it is an image.
        """
        self.name, self.kind, self.pattern = name, kind, pattern
        self.family, self.issuer, self.redacted = family, issuer, redacted
        self._media_type = media_type
        self._leaves = list(_leaves(pattern))
        self._slots = [leaf for _, _, leaf in self._leaves if type(leaf) is Slot]
        self.fields = {slot.field for slot in self._slots}
        """The fields of a block that the part holds."""
        self.fields |= {"media_type"} if ANY_URL in self._slots or media_type else set()
        self.fields |= {"redacted"} if redacted else set()

    def matches(self, part: Wire) -> bool:
        for path, key, leaf in self._leaves:
            holder: Any = part
            for step in path:
                holder = holder.get(step) if type(holder) is dict else None
            value = holder.get(key) if type(holder) is dict else None
            if type(leaf) is not Slot:
                if value != leaf:
                    return False
            elif type(value) is not str and not leaf.is_optional:
                return False
        return True

    def read(self, rest: Unread) -> Any:
        """The block of a part that matches."""
        values: Wire = {}
        for path, key, leaf in self._leaves:
            holder = rest
            for step in path:
                holder = holder.enter(step)
            if type(leaf) is not Slot:
                del holder[key]
            elif type(holder.get(key)) is str:
                text = holder.pop(key)
                values |= leaf.read(text) if leaf.read else {leaf.field: text}
        if self.kind is ReasoningBlock:
            return ReasoningBlock(**{"text": "", **values}, redacted=self.redacted)
        if self.family == "any" and str(values.get("media_type")).startswith("image/"):
            return ImageBlock(**values)
        if not values.get("media_type") and (self._media_type or self.family in ("audio", "video")):
            values["media_type"] = self._media_type or f"{self.family}/*"
        return self.kind(**values)

    def can_hold(self, block: Any) -> bool:
        kind = type(block)
        if kind is not self.kind and not (kind is ImageBlock and self.family == "any"):
            return False
        if kind is ReasoningBlock:
            has_place = ("text" in self.fields or not block.text) and (
                "signature" in self.fields or block.signature is None
            )
            is_signed = block.signature is not None or SIGNATURE not in self._slots
            return has_place and is_signed and bool(self.redacted) <= bool(block.redacted)
        if self._media_type and block.media_type != self._media_type:
            return False
        return all(type(block.source) in slot.sources for slot in self._slots if slot.sources)

    def is_usual_for(self, block: Any) -> bool:
        if not self.can_hold(block):
            return False
        if self.family not in (None, "any"):
            return str(block.media_type).startswith(f"{self.family}/")
        return self.issuer is None or self.issuer == block.issuer

    def write(self, block: ContentBlock) -> Wire:
        part: Wire = {}
        for path, key, leaf in self._leaves:
            value = leaf
            if type(leaf) is Slot:
                value = leaf.write(block) if leaf.write else getattr(block, leaf.field, None)
                if value is None or (leaf is MEDIA_TYPE and value == f"{self.family}/*"):
                    continue
            holder = part
            for step in path:
                holder = holder.setdefault(step, {})
            holder[key] = value
        return part


def _leaves(pattern: Wire, path: tuple[str, ...] = ()) -> Iterator[tuple[Any, str, Any]]:
    for key, value in pattern.items():
        if type(value) is dict:
            yield from _leaves(value, (*path, key))
        else:
            yield path, key, value


class Spellings:
    """A format's spellings. The first that suits a block is its usual one."""

    def __init__(self, extras: Extras, *spellings: Spelling) -> None:
        self._extras = extras
        self._by_name = {spelling.name: spelling for spelling in spellings}
        self._by_tag: dict[str, list[Spelling]] = {}
        self._by_kind: dict[type, list[Spelling]] = {}
        for spelling in spellings:
            self._by_tag.setdefault(next(iter(spelling.pattern.values())), []).append(spelling)
            for kind in (
                (spelling.kind, ImageBlock) if spelling.family == "any" else [spelling.kind]
            ):
                self._by_kind.setdefault(kind, []).append(spelling)
        self._text = self._by_kind[TextBlock][0]
        self._text_keys = tuple(self._text.pattern)
        self.names = tuple(self._by_name)
        meaning = "The spelling of its part, where that is not the usual one."
        self.hint = Hint("$as", BLOCKS, one_of(*self.names), meaning)

    def read(
        self, tag: str, rest: Unread, kinds: Collection[type], issuer: str | None = None
    ) -> Any:
        """The block of a part, or None. `issuer` is that of the message's reasoning, if known."""
        tag_key, words_key = self._text_keys
        if tag == self._text.pattern[tag_key] and type(rest.get(words_key)) is str:
            del rest[tag_key]  # Most parts are texts, so they skip the search.
            return TextBlock(rest.pop(words_key))
        for spelling in self._by_tag.get(tag, ()):
            if spelling.kind not in kinds:
                continue
            if spelling.matches(rest.source):
                block = spelling.read(rest)
                if type(block) is ReasoningBlock:
                    block.issuer = issuer or (spelling.issuer if block.signature else None)
                if self._usual_for(block) is not spelling:
                    self._extras.set_hint(block, "$as", spelling.name)
                return block
            if spelling.kind in (TextBlock, RefusalBlock):  # Its words are missing.
                need(rest.source, next(k for k, v in spelling.pattern.items() if v is WORDS), str)
        return None

    def has(self, value: Any, kinds: Collection[type]) -> bool:
        """Whether `value` is a part that is read as one of these."""
        spellings = self._by_name.values() if type(value) is dict else ()
        return any(each.kind in kinds and each.matches(value) for each in spellings)

    def of(self, block: ContentBlock) -> Spelling:
        """The spelling to write. The target lets through only blocks that have one."""
        if type(block) is TextBlock and not block.provider_options:
            return self._text
        hinted = self._by_name.get(self._extras.get(block, "$as"))
        spelling = hinted if hinted and hinted.can_hold(block) else self._usual_for(block)
        assert spelling is not None
        return spelling

    def _usual_for(self, block: ContentBlock) -> Spelling | None:
        for spelling in self._by_kind[type(block)]:
            if spelling.is_usual_for(block):
                return spelling
        return None


def kinds_for(place: str) -> tuple[type, ...]:
    """The classes of the blocks that can stand in a message of this role, or in a result."""
    if place == "assistant":
        return *CONTENT, ReasoningBlock, RefusalBlock, ToolUseBlock
    return (TextBlock,) if place == "system" else CONTENT
