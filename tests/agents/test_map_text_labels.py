"""What a redactor finds outside prose is removed too, and what a program relies on stays."""

import json
import re

import pytest
from tests.switching.build import MODELS, assistant, call, result, results, talk, user

import contentblocks as cb

SECRETS = ("ada@example.com", "Lovelace", "555-123-4567", "sk-abc12345")


def redact(text):
    return re.sub(r"[\w.+]+@[\w.]+|Lovelace|\d[\d-]{8,}|sk-\w+", "[x]", text)


def holders_of(secret):
    url = f"https://example.com/people/{secret}"
    schema = {
        "type": "object",
        "properties": {secret: {"enum": [secret], "description": secret, "$comment": secret}},
        "required": [secret],
    }
    yield talk(assistant(call("c", arguments={"by": {secret: 1}})))
    yield talk(results(result("c", [], result=[{secret: 1}])))
    yield talk(cb.UserMessage([], name=secret))
    yield talk(
        cb.UserMessage([cb.TextBlock("Hi", metadata={secret: secret})], metadata={"a": secret})
    )
    yield cb.Conversation([], metadata={"other_lines": [{"text": secret}]})
    yield talk(user(cb.ImageBlock(cb.UrlSource(url))))
    yield talk(user(cb.FileBlock(cb.UrlSource(url), filename=f"{secret}.pdf")))
    yield talk(assistant(cb.TextBlock("So.", [cb.Citation(url)])))
    yield talk(
        assistant(cb.OtherBlock("anthropic.x", {"url": url, "filename": secret, "a": {secret: 1}}))
    )
    yield cb.Conversation([], [cb.FunctionTool("f", f"Mails {secret}.", schema)])
    yield cb.Conversation(
        [], [cb.OtherTool("anthropic.search", {"user_location": {"city": secret}})]
    )
    yield cb.Conversation([], settings=cb.Settings(user=secret, stop=[secret]))
    yield cb.Conversation(
        [], settings=cb.Settings(response_format=cb.ResponseFormat("json", schema))
    )
    yield talk(options={"anthropic": {"metadata": {"user_id": secret}}})
    yield talk(options={"openai-chat": {"user": secret, "safety_identifier": secret}})
    yield talk(options={"anthropic": {"mcp_servers": [{"authorization_token": secret}]}})
    yield talk(options={"bedrock": {"requestMetadata": {secret: secret}}})


@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_is_left_in_no_label(secret):
    for given in holders_of(secret):
        assert secret not in cb.map_text(given, redact).to_json()
        assert secret in given.to_json() and cb.map_text(given, str) == given


@pytest.mark.parametrize("function", [str.upper, str.lower, str.strip, lambda text: "x"])
def test_a_function_that_rewrites_any_text_leaves_single_words_and_definitions(function):
    image = cb.ImageBlock(cb.UrlSource("https://example.com/@ada/a%20b.png?To=ada@example.com"))
    given = cb.Conversation(
        [
            cb.UserMessage([image], name="Ada", metadata={"Tenant": "Acme"}),
            assistant(call("c", arguments={"Count": 12345678, "@type": 1})),
        ],
        [cb.FunctionTool("f", "Does a thing.", {"properties": {"Count": {"enum": ["A", "b"]}}})],
        cb.Settings(stop=["\n", "The End"], user="U1"),
    )
    assert cb.map_text(given, function) == given


def test_such_a_function_still_gets_the_labels_that_are_prose():
    given = cb.AssistantMessage(
        [call("c", arguments={"ada@example.com": 1})], name="Ada King", metadata={"a": "My note"}
    )
    mapped = cb.map_text(given, lambda text: "x")
    assert (mapped.name, mapped.metadata, mapped.tool_calls[0].arguments) == (
        "x",
        {"a": "x"},
        {"x": 1},
    )


def test_keys_that_collide_keep_each_value_in_its_order():
    arguments = {"a@example.com": 1, "b@example.com": 2, "[x]": 3, "[x] (2)": 4, "secret": 5}
    mapped = cb.map_text(assistant(call("c", arguments=arguments)), redact).tool_calls[0].arguments
    assert [*mapped.items()] == [
        ("[x] (3)", 1),
        ("[x] (4)", 2),
        ("[x]", 3),
        ("[x] (2)", 4),
        ("secret", 5),
    ]


def test_ids_and_the_names_of_tools_and_fields_stay():
    def conversation(value):
        blocks = [cb.ToolUseBlock("secret", "secret", {"secret": value})]
        return cb.Conversation(
            [cb.AssistantMessage(blocks, id="secret")],
            [cb.FunctionTool("secret", parameters={"required": ["secret"], "$ref": "#/secret"})],
            cb.Settings("secret", tool_choice=cb.NamedTool("secret"), allowed_tools=["secret"]),
        )

    mapped = cb.map_text(conversation("secret"), lambda text: text.replace("secret", "x"))
    assert mapped == conversation("x")


def test_a_providers_settings_stay_though_they_look_like_a_phone_number():
    options = {
        "anthropic": {"betas": ["context-1m-2025-08-07"], "anthropic_version": "2023-06-01"},
        "gemini": {"cachedContent": "projects/123456789012/cachedContents/987654321098"},
    }
    assert cb.map_text(talk(options=options), redact).provider_options == options


def test_a_long_number_is_searched_and_a_short_one_is_not():
    given = assistant(call("c", arguments={"phone": 5551234567, "count": 3}))
    mapped = cb.map_text(given, lambda text: re.sub(r"\d", "#", text))
    assert mapped.tool_calls[0].arguments == {"phone": "##########", "count": 3}


def test_the_escapes_of_a_url_hide_nothing():
    url = "https://example.com/a%20b?to=ada%40example.com&who=Ada+King"
    given = assistant(cb.TextBlock("So.", [cb.Citation(url)]), call("c", arguments={"url": url}))
    mapped = cb.map_text(given, lambda text: redact(text).replace("Ada King", "[who]")).to_json()
    assert mapped.count("https://example.com/a%20b?to=[x]&who=[who]") == 2


def test_a_picture_in_a_data_url_stays():
    given = user(cb.ImageBlock(cb.UrlSource("data:image/png;base64,AAA1234567890AAA")))
    assert cb.map_text(given, redact) == given


def test_a_document_is_searched_though_its_name_is_replaced():
    given = user(cb.FileBlock.from_bytes(b"Lovelace", None))
    given.content_blocks[0].filename = "Lovelace.txt"
    (block,) = cb.map_text(given, lambda text: "[x]" if "Love" in text else text).content_blocks
    assert (block.filename, block.source.to_bytes()) == ("[x]", b"[x]")


def test_only_what_is_sent_voids_a_bound_signature():
    def signature(**fields):
        thought = cb.ReasoningBlock("Hm.", "c2ln", "anthropic")
        given = cb.Conversation([user("Go."), assistant(thought, "So.")], **fields)
        return cb.map_text(given, redact).messages[1].content_blocks[0].signature

    secret = SECRETS[0]
    assert signature(metadata={"a": secret}, settings=cb.Settings(user=secret)) == "c2ln"
    assert signature(provider_options={"anthropic": {"metadata": {"user_id": secret}}}) == "c2ln"
    assert signature(tools=[cb.FunctionTool("f", f"Mails {secret}.")]) is None


@pytest.mark.parametrize("format", MODELS)
def test_a_schema_still_fits_its_calls(format):
    people = ["a@example.com", "b@example.com"]
    properties = {each: {"type": "string", "enum": people} for each in people}
    schema = {"type": "object", "properties": properties, "required": people}
    arguments = dict(zip(people, people, strict=True))
    given = talk(
        user("Go."), assistant(cb.ToolUseBlock("c", "f", arguments)), results(result("c", "Ok"))
    )
    given.tools = [cb.FunctionTool("f", parameters=schema)]
    mapped = cb.map_text(given, redact)
    parameters = mapped.tools[0].parameters
    assert (
        [*mapped.messages[1].tool_calls[0].arguments]
        == parameters["required"]
        == [*parameters["properties"]]
    )
    assert parameters["properties"]["[x]"]["enum"] == ["[x]"]
    assert "example" not in json.dumps(cb.write_request(mapped, format, model=MODELS[format])[0])


def test_the_caller_can_say_whether_labels_change():
    image = cb.ImageBlock(cb.UrlSource("https://example.com/a.png"))
    given = cb.UserMessage([image, cb.TextBlock("Hello")], name="Ada King", metadata={"key": "sk"})
    wiped = cb.map_text(given, lambda text: "x", labels=True)
    assert (wiped.name, wiped.metadata, wiped.content_blocks[0].source.url) == (
        "x",
        {"key": "x"},
        "x",
    )
    short = cb.map_text(given, lambda text: text[:2], labels=False)
    assert short == cb.UserMessage(
        [image, cb.TextBlock("He")], name="Ada King", metadata={"key": "sk"}
    )


def test_a_list_of_names_that_has_a_common_word_still_finds_labels():
    given = cb.UserMessage([], name="Ada")
    assert cb.map_text(given, lambda text: re.sub("Ada|you", "[x]", text)).name == "[x]"


@pytest.mark.parametrize("function", [redact, str.upper, lambda text: "x"])
def test_a_frameworks_own_tags_and_times_stay(function):
    kept = {
        "timestamp": "2026-01-04T15:05:13.123456Z",
        "state": "complete",
        "response_metadata": {
            "finish_reason": "stop",
            "service_tier": "default",
            "created": 1767539113,
        },
    }
    given = cb.AssistantMessage([], provider_options={"langchain": kept})
    assert cb.map_text(given, function) == given


def test_numbers_and_the_callers_ids_are_searched_in_options():
    options = {
        "artifact": {"a": 5551234567.0},
        "additional_kwargs": {
            "account": 5551234567,
            "profile_id": "Lovelace",
            "customer_id": "Lovelace",
        },
    }
    mapped = cb.map_text(cb.UserMessage([], provider_options={"langchain": options}), redact)
    assert not re.search("555|Love", mapped.to_json())
