import struct
import zlib

import pytest
from benchmarks.billed import billed_requests
from tests.shared_data import shared
from tests.switching.build import assistant, talk, user

import contentblocks as cb
from contentblocks.counting.meter import estimate

PICTURES = {
    "png": lambda w, h: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", w, h),
    "gif": lambda w, h: b"GIF89a" + struct.pack("<HH", w, h),
    "jpeg": lambda w, h: b"\xff\xd8\xff\xe1\x20\x02"
    + bytes(0x2000)
    + b"\xff\xc2\0\x11\x08"
    + struct.pack(">HH", h, w),
    "webp": lambda w, h: b"RIFF\0\0\0\0WEBPVP8X"
    + bytes(8)
    + (w - 1).to_bytes(3, "little")
    + (h - 1).to_bytes(3, "little"),
}


def tokens_of(block, format, model):
    with_it, without = (
        cb.count_tokens(talk(user(each)), format, model=model) for each in (block, "")
    )
    return with_it - without


@pytest.mark.parametrize("kind", PICTURES)
@pytest.mark.parametrize(
    ("format", "model", "size", "tokens"),
    [
        ("anthropic", "claude-sonnet-4-5", (1000, 1000), 1296),
        ("anthropic", "claude-sonnet-5-5", (2356, 1530), 4675),
        ("openai-chat", "gpt-4o", (2048, 4096), 1105),
        ("openai-chat", "gpt-4.1-mini", (1800, 2400), 1452 * 1.62),
        ("gemini", "gemini-2.5-flash", (1600, 900), 258 * 6),
        ("gemini", "gemini-3-pro-preview", (50, 50), 1120),
    ],
)
def test_a_picture_counts_by_its_pixels(kind, format, model, size, tokens):
    for padding in (0, 300_000):
        source = cb.Base64Source.from_bytes(PICTURES[kind](*size) + bytes(padding))
        assert tokens_of(cb.ImageBlock(source, f"image/{kind}"), format, model) == pytest.approx(
            tokens, abs=1
        )


@pytest.mark.parametrize("is_packed", [False, True])
def test_a_pdf_counts_by_its_pages(is_packed):
    objects = b"<< /Type /Pages /Count 7 >>" + b"<< /Type/Page /Parent 1 0 R >>" * 7
    if is_packed:
        objects = b"<< /Type /ObjStm /Filter /FlateDecode >>\nstream\n" + zlib.compress(objects)
    pdf = cb.FileBlock(cb.Base64Source.from_bytes(b"%PDF-1.7\n" + objects + bytes(500_000)))
    assert tokens_of(pdf, "gemini", "gemini-2.5-flash") == 7 * 258


@pytest.mark.parametrize("data", ["", "!", "iVBORw0KGgo=", "/9j/", "UklGRgAAAABXRUJQ", "JVBERi0x"])
def test_damaged_media_gets_a_usual_size(data):
    for kind in (cb.ImageBlock, cb.FileBlock):
        assert 0 <= tokens_of(kind(cb.Base64Source(data)), "anthropic", "claude-sonnet-4-5") < 5000


def test_a_long_text_is_the_sum_of_its_pieces():
    assert [estimate(text * 5000) for text in ("\0", "🦀", "a")] == [5000, 10_000, 600]


def test_a_tokenizer_counts_the_texts_and_usage_all_before_the_last_reply():
    asked = talk(user("one two three " * 50), model="gpt-4.1")
    assert (
        150 < cb.count_tokens(asked, "openai-chat", tokenizer=lambda text: len(text.split())) < 165
    )
    going_on = talk(*asked.messages, assistant("Yes."), user("And?"), model="gpt-4.1")
    assert 9000 < cb.count_tokens(going_on, "openai-chat", usage=cb.Usage(9000, 2)) < 9020
    with pytest.raises(ValueError, match="has none"):
        cb.count_tokens(asked, "openai-chat", usage=cb.Usage(9000))


@pytest.mark.parametrize("family", ["claude", "gpt", "gemini"])
def test_the_median_error_is_under_a_tenth_on_requests_that_were_not_tuned_to(family):
    shared("data/traffic")
    errors = sorted(
        abs(cb.count_tokens(each.request, each.format) / each.tokens - 1)
        for each in billed_requests(for_tuning=False)
        if cb.model_facts(each.request.settings.model).family == family and each.is_plain
    )
    assert errors[len(errors) // 2] < 0.10


def test_a_tokenizer_that_gives_tokens_is_refused():
    with pytest.raises(TypeError, match="must return a count"):
        cb.count_tokens(cb.Conversation([cb.user_message("Hi")]), "anthropic", tokenizer=str.split)
