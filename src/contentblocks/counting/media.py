"""What media costs, by the formulas in each provider's guide to vision and to PDFs."""

from math import ceil, floor, sqrt

from ..facts import ModelFacts
from ..formats.wire.media import PDF, Media, read_url
from ..model import Base64Source, ImageBlock, UrlSource, ValidationError
from .media_sizes import pages, pixels, seconds

_USUAL_PIXELS = (1024, 768)
_USUAL_PAGES = 2
_USUAL_SECONDS = 10
_HEADER_LENGTH = 1024
_BYTES_A_TOKEN = 20
"""For other documents, such as those of Office, which are compressed text."""


def bytes_of(block: Media, length: int | None = None) -> bytes | None:
    """None where only the provider has them. `length` is in characters of base64."""
    source = block.source
    if type(source) is UrlSource:
        source = read_url(source.url)[0]
    try:
        return (
            Base64Source(source.data[:length]).to_bytes() if type(source) is Base64Source else None
        )
    except ValidationError:
        return None


def media_tokens(block: Media, media_type: str, facts: ModelFacts) -> float:
    kind = media_type.partition("/")[0]
    if kind == "image" or type(block) is ImageBlock:
        size = pixels(bytes_of(block, _HEADER_LENGTH) or b"") or pixels(bytes_of(block) or b"")
        return image_tokens(*(size or _USUAL_PIXELS), getattr(block, "detail", None), facts)
    data = bytes_of(block)
    if kind in ("audio", "video"):
        rate = 295 if kind == "video" else 10 if facts.family == "gpt" else 32
        return rate * (seconds(data, kind) if data else _USUAL_SECONDS)
    if data and media_type != PDF:
        return len(data) / _BYTES_A_TOKEN
    return facts.page_tokens * (pages(data) if data else _USUAL_PAGES)


def image_tokens(width: float, height: float, detail: str | None, facts: ModelFacts) -> float:
    match facts.image_tokens:
        case ("fixed", tokens):
            return float(tokens)
        case ("squares", side, each):
            return float(each * ceil(width / side) * ceil(height / side))
        case ("tiles", base, each):
            scale = min(1, 2048 / max(width, height), 768 / min(width, height))
            tiles = ceil(round(width * scale) / 512) * ceil(round(height * scale) / 512)
            return float(base if detail == "low" else base + each * tiles)
        case ("patches", side, most, longest_edge, each):
            scale = min(1, longest_edge / max(width, height))
            across, down = width * scale / side, height * scale / side
            if ceil(across) * ceil(down) > most:  # It is scaled down until whole patches fit.
                scale = sqrt(most / (across * down))
                scale *= min(max(floor(n * scale), 1) / (n * scale) for n in (across, down))
                across, down = round(across * scale, 6), round(down * scale, 6)
            return float(each * min(ceil(across) * ceil(down), most))
    raise ValueError(f"unknown formula for images: {facts.image_tokens}")
