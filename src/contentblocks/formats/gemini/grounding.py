"""The sources that a Gemini reply gives for its text."""

from bisect import bisect_right
from itertools import accumulate

from ...model import Citation, TextBlock
from ..wire.reading import maybe, maybe_objects
from ..wire.values import Wire
from .spelling import in_camel_case, object_at

_MOST_FULL_SEARCHES = 100
"""Keeps the time linear. Past it, a source whose offsets are wrong is kept without a span."""

_Place = tuple[TextBlock, int | None, int | None]


def add_citations(candidate: Wire, texts: list[TextBlock]) -> None:
    if "groundingMetadata" not in candidate and "citationMetadata" not in candidate:
        return
    cited = _supports(object_at(candidate, "groundingMetadata"))
    recited = object_at(candidate, "citationMetadata")
    for key in ("citations", "citationSources"):
        cited += [(in_camel_case(source), [source]) for source in maybe_objects(recited, key)]
    if not cited or not texts:
        return
    spans = _Spans(texts)
    for span, sources in cited:
        block, start, end = spans.locate(span)
        for source in sources:
            url, title, words = [maybe(source, key, str) for key in ("uri", "title", "text")]
            if url or title or words:
                block.citations = block.citations or []
                block.citations.append(Citation(url, title, words, start, end))


def _supports(grounding: Wire) -> list[tuple[Wire, list[Wire]]]:
    """Each span, with the sources that support it."""
    chunks = [
        next((value for value in chunk.values() if type(value) is dict), {})
        for chunk in maybe_objects(grounding, "groundingChunks")
    ]
    found = []
    for support in map(in_camel_case, maybe_objects(grounding, "groundingSupports")):
        indices = maybe(support, "groundingChunkIndices", list) or ()
        sources = [chunks[i] for i in indices if type(i) is int and 0 <= i < len(chunks)]
        found.append((object_at(support, "segment"), sources))
    return found


class _Spans:
    """Finds spans, which Gemini gives in UTF-8 bytes, as characters of one block."""

    def __init__(self, blocks: list[TextBlock]) -> None:
        self._blocks = blocks
        self._text = "".join(block.text for block in blocks)
        self._starts = [0, *accumulate([len(block.text) for block in blocks])]
        self._ends = [] if self._text.isascii() else _byte_ends(self._text)
        self._last_found = 0
        self._full_searches = 0

    def locate(self, span: Wire) -> _Place:
        start, end = [self._character(maybe(span, k, int) or 0) for k in ("startIndex", "endIndex")]
        words = maybe(span, "text", str)
        fits = words is None or (len(words) == end - start and self._text.startswith(words, start))
        place = self._in_one_block(start, end) if fits else None
        if place is None and words:
            # The offsets may count from the start of a part.
            start = self._search(words)
            place = self._in_one_block(start, start + len(words))
        return place or (self._blocks[0], None, None)

    def _search(self, words: str) -> int:
        """Spans come in the order of the text, so the next is seldom far from the last."""
        if self._full_searches >= _MOST_FULL_SEARCHES:
            return -1
        found = self._text.find(words, self._last_found)
        if found < 0:
            self._full_searches += 1
            found = self._text.find(words)
        self._last_found = max(found, 0)
        return found

    def _in_one_block(self, start: int, end: int) -> _Place | None:
        if not 0 <= start < end <= len(self._text):
            return None
        index = bisect_right(self._starts, start) - 1
        if end > self._starts[index + 1]:
            return None
        return self._blocks[index], start - self._starts[index], end - self._starts[index]

    def _character(self, byte: int) -> int:
        """-1 for an offset outside the text."""
        if not self._ends:
            return byte
        return bisect_right(self._ends, byte) if 0 <= byte <= self._ends[-1] else -1


def _byte_ends(text: str) -> list[int]:
    """The byte at which each character ends."""
    sizes = {each: len(each.encode(errors="surrogatepass")) for each in set(text)}
    return list(accumulate(map(sizes.__getitem__, text)))
