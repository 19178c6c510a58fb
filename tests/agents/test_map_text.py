import base64
import json

import pytest
from tests.formats.reply_bodies import REPLIES
from tests.formats.request_bodies import REQUESTS
from tests.formats.support import cases
from tests.serving.replies import echo
from tests.switching.build import MODELS, assistant, call, result, results, talk, user

import contentblocks as cb
from contentblocks.formats.wire.carriers import PREFIX

SECRET = "ada@example.com"
ACCENTED = "josé@example.com"
ENCODED = base64.b64encode(f"Write to {SECRET}.".encode()).decode()


def redact(text):
    return text.replace(SECRET, "[email]").replace(ACCENTED, "[email]")


def own(format, kind, **data):
    return cb.OtherBlock(f"{format}.{kind}", data)


@pytest.mark.parametrize(
    "block",
    [
        cb.TextBlock("So.", [cb.Citation("https://a.example", SECRET, SECRET)]),
        cb.RefusalBlock(SECRET),
        cb.ReasoningBlock(SECRET, "c2ln", "anthropic"),
        call(
            "c",
            arguments={"name": [{"id": SECRET}]},
            raw_arguments=json.dumps({"name": [{"id": SECRET}]}, indent=1),
        ),
        call("c", arguments=None, raw_arguments='{"to": "' + SECRET),
        call("c", arguments={"a": "b"}, raw_arguments=f'{{"a": "{SECRET}", "a": "b"}}'),
        cb.FileBlock(cb.TextSource(SECRET)),
        cb.FileBlock(cb.Base64Source(ENCODED), "text/csv"),
        cb.FileBlock(cb.Base64Source(ENCODED), None, "notes.md"),
        cb.FileBlock(cb.UrlSource(f"data:text/plain;base64,{ENCODED}")),
        cb.FileBlock(cb.UrlSource(f"data:,{SECRET}")),
        cb.TextBlock(
            "So.",
            provider_options={"anthropic": {"context": SECRET}, "new": {"a": [{"b": SECRET}]}},
        ),
        own("anthropic", "server_tool_use", id="s", name="web_search", input={"name": SECRET}),
        own(
            "anthropic",
            "web_fetch_tool_result",
            content={"source": {"type": "base64", "media_type": "text/plain", "data": ENCODED}},
        ),
        own("openai-responses", "mcp_call", arguments=json.dumps({"to": SECRET}), output=SECRET),
        own("gemini", "executableCode", executableCode={"language": "PYTHON", "code": SECRET}),
    ],
    ids=range(16),
)
def test_nothing_is_left(block):
    given = talk(assistant(block))
    before = given.to_json()
    mapped = cb.map_text(given, redact).to_json()
    assert SECRET not in mapped and ENCODED not in mapped
    assert given.to_json() == before


def test_results_and_the_prompts_in_a_requests_options_are_reached():
    options = {
        "openai-responses": {"prompt": {"id": "p", "variables": {"name": SECRET}}},
        "openai-chat": {"prediction": {"type": "content", "content": SECRET}},
    }
    given = talk(
        results(result("a", SECRET), result("b", [SECRET], result={"id": SECRET})), options=options
    )
    assert SECRET not in cb.map_text(given, redact).to_json()


def _outline(value):
    """Its keys, and the strings that name things."""
    if isinstance(value, dict):
        named = (
            "type",
            "role",
            "id",
            "call_id",
            "tool_use_id",
            "tool_call_id",
            "toolUseId",
            "model",
        )
        free = ("input", "args", "arguments", "json", "response")
        return {
            k: (
                v
                if k in named and type(v) is str
                else None if k in free and type(v) is dict else _outline(v)
            )
            for k, v in value.items()
        }
    return [_outline(item) for item in value] if isinstance(value, list) else None


@pytest.mark.parametrize(("format", "name"), cases(REQUESTS))
def test_ids_names_and_keys_stay(format, name):
    given = cb.read_request(REQUESTS[format][name], format)
    assert cb.map_text(given, lambda text: text) == given
    mapped = cb.map_text(given, lambda text: "x")
    assert (mapped.tools, mapped.settings) == (given.tools, given.settings)
    old, new = (
        [b for _, b in cb.walk(c) if type(b) is not cb.ReasoningBlock] for c in (given, mapped)
    )
    for before, after in zip(old, new, strict=True):
        assert [getattr(before, n, 0) for n in ("id", "name", "tool_use_id")] == [
            getattr(after, n, 0) for n in ("id", "name", "tool_use_id")
        ]
        assert _outline(getattr(before, "data", 0)) == _outline(getattr(after, "data", 0))


@pytest.mark.parametrize(("format", "name"), cases(REPLIES))
def test_a_reply_is_mapped_too(format, name):
    reply = cb.read_response(REPLIES[format][name].body, format)
    mapped = cb.map_text(reply, str.upper)
    assert cb.text_of_message(mapped.message) == cb.text_of_message(reply.message).upper()
    assert (mapped.model, mapped.finish_reason) == (reply.model, reply.finish_reason)


@pytest.mark.parametrize(
    ("text", "words", "wanted"),
    [
        (f"{SECRET} says fact and fact. {SECRET}", "fact.", "fact."),
        (f"Ask {SECRET} now.", SECRET, "[email]"),
        (f"{SECRET} or {SECRET}", f"or {SECRET}", None),
    ],
)
def test_a_citations_span_follows_its_words_or_is_dropped(text, words, wanted):
    start = text.index(words)
    block = cb.TextBlock(text, [cb.Citation(start=start, end=start + len(words))])
    (mapped,) = cb.map_text(assistant(block), redact).content_blocks
    (span,) = mapped.citations
    assert (None if span.start is None else mapped.text[span.start : span.end]) == wanted


@pytest.mark.parametrize(
    ("model", "left"),
    [("claude-opus-5-6", ["a"]), (None, ["a"]), ("claude-sonnet-4-5", ["a", "c"])],
)
def test_a_signature_goes_with_its_text_and_where_it_is_bound_with_its_prefix(model, left):
    thoughts = [
        cb.ReasoningBlock(text, name, "anthropic")
        for name, text in zip("abc", ("Hm.", SECRET, ""), strict=True)
    ]
    given = talk(
        *(m for each in thoughts for m in (user("Go."), assistant(each, "So."))), model=model
    )
    blocks = [block for _, block in cb.walk(cb.map_text(given, redact))]
    assert [block.signature for block in blocks if getattr(block, "signature", None)] == left


def test_geminis_signature_goes_with_the_part_that_it_signs():
    signed = [cb.ReasoningBlock("", "c2ln", "gemini"), call("c", arguments={"to": SECRET})]
    assert len(cb.map_text(assistant(*signed), redact).content_blocks) == 1
    assert len(cb.map_text(assistant(*signed), str).content_blocks) == 2


@pytest.mark.parametrize("client", [format for format in MODELS if format != "anthropic"])
def test_a_carrier_does_not_keep_the_old_text(client):
    given = cb.read_request(echo("anthropic", client), client)
    assert "cities" in json.dumps(
        cb.write_request(given, "anthropic", model=MODELS["anthropic"])[0]
    )
    mapped = cb.map_text(given, lambda text: text.replace("cities", "x"))
    assert "cities" not in json.dumps(
        cb.write_request(mapped, "anthropic", model=MODELS["anthropic"])[0]
    )
    assert PREFIX not in mapped.to_json()


def test_walk_reaches_the_blocks_of_a_result():
    given = talk(user("Hi"), results(result("c", ["inner"])))
    assert [path for path, _ in cb.walk(given)] == [
        "/messages/0/content_blocks/0",
        "/messages/1/content_blocks/0",
        "/messages/1/content_blocks/0/content/0",
    ]
    with pytest.raises(TypeError, match="must return a string"):
        cb.map_text(given, len)


@pytest.mark.parametrize("media_type", ["text/plain", "text/csv; charset=no-such"])
def test_a_text_that_does_not_decode_never_passes_for_redacted(media_type):
    data = "Call José".encode("cp1252")
    conversation = talk(user("See this.", cb.FileBlock.from_bytes(data, media_type)))
    with pytest.raises(cb.ValidationError, match="charset=windows-1252") as raised:
        cb.map_text(conversation, lambda text: text.replace("José", "X"))
    assert raised.value.path == "/messages/0/content_blocks/1"
    conversation.messages[0].content_blocks[1].media_type = "text/plain; charset=windows-1252"
    clean = cb.map_text(conversation, lambda text: text.replace("José", "X"))
    assert clean.messages[0].content_blocks[1].source.to_bytes() == b"Call X"


@pytest.mark.parametrize("key", ["status", "format", "label", "caller"])
def test_an_address_is_no_tag_under_any_key(key):
    block = cb.OtherBlock("anthropic.note", {key: "ada@example.com", "model": "claude@2025"})
    clean = cb.map_text(user(block), lambda text: "X")
    assert clean.content_blocks[0].data == {key: "X", "model": "claude@2025"}


def redacted(block):
    return cb.map_text(cb.user_message(block), redact).content_blocks[0]


@pytest.mark.parametrize(
    ("media_type", "encoding"),
    [
        ("text/plain", "utf-16"),
        ("text/plain; charset=utf-32", "utf-32"),
        ("text/csv; charset=windows-1252", "cp1252"),
        ("message/rfc822", "utf-8"),
        ("application/x-ndjson", "utf-8"),
    ],
)
def test_a_text_document_is_redacted_in_its_own_encoding(media_type, encoding):
    block = redacted(cb.FileBlock.from_bytes(f"to {ACCENTED}".encode(encoding), media_type))
    assert block.source.to_bytes().decode(encoding) == "to [email]"


def test_a_binary_file_stays_and_a_title_is_redacted():
    block = cb.FileBlock(cb.Base64Source("UEsDBP/+"), "application/zip", f"From {ACCENTED}")
    assert redacted(block) == cb.FileBlock(block.source, "application/zip", "From [email]")


def test_escapes_in_json_text_hide_nothing_and_stay_where_nothing_changes():
    def mapped(value):
        return (
            cb.map_text(cb.tool_message("c", json.dumps(value)), redact).content_blocks[0].content
        )

    assert json.loads(mapped({"to": ACCENTED, "k": '\\u00e9"\n😀'})) == {
        "to": "[email]",
        "k": '\\u00e9"\n😀',
    }
    assert mapped(["é"]) == '["\\u00e9"]'


def test_log_probabilities_go_with_their_text():
    tokens = [{"token": piece, "logprob": 0} for piece in ACCENTED.partition("@")]
    choice = {
        "message": {"role": "assistant", "content": ACCENTED},
        "logprobs": {"content": tokens},
    }
    reply = cb.read_response({"choices": [choice]}, "openai-chat")
    assert "example" not in cb.map_text(reply, redact).to_json()
    assert cb.map_text(reply, str) == reply


def test_a_secret_is_found_across_a_signature_that_splits_it():
    signature = cb.ReasoningBlock("", "c2ln", "gemini")
    reply = cb.assistant_message(ACCENTED[:7], signature, ACCENTED[7:])
    assert cb.map_text(reply, redact) == cb.assistant_message("[email]")
    assert cb.map_text(reply, str) == reply


def test_a_reason_of_one_word_is_redacted():
    assert redacted(cb.OtherBlock("openai-responses.x", {"reason": ACCENTED})).data == {
        "reason": "[email]"
    }


def test_a_mail_that_does_not_decode_never_passes_for_redacted():
    mail = cb.FileBlock.from_bytes(f"To: {ACCENTED}".encode("cp1252"), "message/rfc822")
    with pytest.raises(cb.ValidationError, match="charset"):
        redacted(mail)
