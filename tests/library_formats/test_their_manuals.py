"""The examples and statements in the documentation of PAR, ocaml-ai-sdk and anyllm."""

import copy

import pytest
from tests.library_formats.samples import par_image, par_message, par_text, round_trip

import contentblocks as cb

PHOTO = "https://example.com/photo.png"
FIVE_MINUTES = {"type_": ["Ephemeral"], "ttl": ["Five_min"]}
TEXT = cb.TextBlock("Hello")
IMAGE = cb.ImageBlock(cb.UrlSource(PHOTO), "image/png")
FILE = cb.FileBlock.from_bytes(b"%PDF-", "application/pdf")
REASONING = cb.ReasoningBlock("Hm.", "c2ln")
CALL = cb.ToolUseBlock("call_abc123", "calculator", {"expression": "6 * 7"})
RESULT = cb.ToolResultBlock("call_abc123", "42")


def as_par(message, version="0.7"):
    (record,), changes = cb.write_request(cb.Conversation([message]), "par", version=version)
    assert changes == []
    return record


@pytest.mark.parametrize(
    ("block", "stored"),
    [
        (cb.TextBlock("Hello, world!"), par_text("Hello, world!")),
        (
            cb.TextBlock("System prompt content", cache_control=cb.CacheControl("5m")),
            par_text("System prompt content", FIVE_MINUTES),
        ),
        (
            cb.TextBlock("Expensive system prompt", cache_control=cb.CacheControl("5m")),
            par_text("Expensive system prompt", FIVE_MINUTES),
        ),
        (cb.TextBlock("What is 2+2?"), par_text("What is 2+2?")),
        (IMAGE, par_image(source=["Url", PHOTO])),
        (
            cb.ImageBlock(cb.Base64Source("iVBORw0KGgo..."), "image/png"),
            par_image(source=["Base64", "iVBORw0KGgo..."]),
        ),
    ],
)
def test_par_construction(block, stored):
    record = par_message("User", stored)
    assert as_par(cb.UserMessage([block])) == record
    assert round_trip([record], "par").messages == [cb.UserMessage([block])]


def test_par_construction_of_a_call_and_its_result():
    call = {"id": CALL.id, "name": CALL.name, "arguments": CALL.arguments, "cache_control": None}
    result = {"tool_use_id": CALL.id, "content": "42", "cache_control": None}
    body = [
        par_message("Assistant", ["Tool_use_block", call]),
        par_message("Tool", ["Tool_result_block", result]),
    ]
    blocks = [message.content_blocks[0] for message in round_trip(body, "par").messages]
    for block in blocks:
        block.provider_options = None
    assert blocks == [CALL, RESULT]


def test_par_text_helpers():
    assert cb.content_of_string("Hello") == [TEXT]
    assert cb.content_of_string("") == []
    blocks = [cb.TextBlock("Hello "), cb.ToolUseBlock("x", "t", {}), cb.TextBlock("world")]
    assert cb.string_of_content(blocks) == "Hello world"
    assert cb.text_of_message(cb.UserMessage([IMAGE, TEXT])) == "Hello"
    assert cb.text_of_message(cb.ToolMessage([RESULT])) == "42"
    assert cb.content_opt(cb.AssistantMessage([TEXT])) == "Hello"
    assert cb.content_opt(cb.AssistantMessage([CALL])) is None


def test_par_reasoning_content_is_apart_from_the_text():
    message = cb.AssistantMessage([cb.ReasoningBlock("Hm."), TEXT])
    assert (message.reasoning_content, cb.text_of_message(message)) == ("Hm.", "Hello")
    assert as_par(message, "0.10")["reasoning_content"] == "Hm."


def test_par_mark_message():
    marked = cb.mark_message(cb.UserMessage([TEXT, IMAGE]), ttl="1h")
    assert [block.cache_control for block in marked.content_blocks] == [None, cb.CacheControl("1h")]
    assert cb.mark_message(cb.UserMessage([]), ttl="1h") == cb.UserMessage([])


@pytest.mark.parametrize("format", ["anthropic", "openai-chat", "ollama"])
def test_par_provider_support_for_marks(format):
    conversation = cb.Conversation([cb.mark_message(cb.UserMessage([TEXT]), ttl="5m")])
    body, _ = cb.write_request(conversation, format, model="m")
    assert ("cache_control" in str(body)) == (format == "anthropic")


def test_par_migration_from_string():
    nulls = {"tool_calls": None, "tool_call_id": None, "name": None}
    new = cb.UserMessage(cb.content_of_string("hello"))
    assert cb.migrate({"role": "User", "content": "hello"} | nulls) == new
    assert as_par(new, "0.6") == par_message("User", content="hello")
    several = cb.UserMessage([cb.TextBlock("Describe this image:"), IMAGE])
    assert as_par(several) == par_message(
        "User", par_text("Describe this image:"), par_image(source=["Url", PHOTO])
    )


@pytest.mark.parametrize(
    ("role", "allowed"),
    [
        ("system", [TEXT]),
        ("user", [TEXT, IMAGE, FILE]),
        ("assistant", [TEXT, IMAGE, FILE, REASONING, CALL]),
        ("tool", [RESULT]),
    ],
)
def test_ocaml_ai_sdk_roles_limit_parts(role, allowed):
    for block in (TEXT, IMAGE, FILE, REASONING, CALL, RESULT):
        message = {"role": role, "content_blocks": [block.to_dict()]}
        assert cb.is_valid(message, "Message") == (block in allowed)


def test_ocaml_ai_sdk_file_data():
    assert FILE.source == cb.Base64Source("JVBERi0=")
    (message,), _ = cb.write_request(cb.Conversation([cb.UserMessage([FILE, IMAGE])]), "ai-sdk")
    assert message["content"] == [
        {"type": "file", "data": "JVBERi0=", "mediaType": "application/pdf"},
        {"type": "file", "data": PHOTO, "mediaType": "image/png"},
    ]


def test_anyllm_accessors_match_only_their_own_variant():
    blocks = [TEXT, IMAGE, CALL, REASONING, cb.OtherBlock("note", {"text": "Hello"})]
    assert [block.as_text() for block in blocks] == ["Hello", None, None, None, None]
    assert [block.as_image() for block in blocks] == [None, IMAGE, None, None, None]
    assert [block.as_tool_call() for block in blocks] == [None, None, CALL, None, None]
    assert [block.as_reasoning() for block in blocks] == [None, None, None, "Hm.", None]
    assert copy.deepcopy(blocks) == blocks


def test_anyllm_other_is_flat_and_survives_a_response_record():
    record = {"content": [{"type": "citation", "page": 3}]}
    response = cb.read_response(record, "anyllm")
    assert response.message.content_blocks[0].data == {"page": 3}
    assert cb.write_response(response, "anyllm") == (record, [])
