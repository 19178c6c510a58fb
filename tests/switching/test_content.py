"""System text, blanks, media, and what belongs to one provider."""

import pytest
from tests.switching import wire
from tests.switching.build import (
    CLAUDE,
    OPENAI,
    PDF,
    PNG,
    TARGETS,
    assistant,
    codes,
    exchange,
    file,
    image,
    result,
    system,
    talk,
    user,
)
from tests.switching.judge import each_target, write

import contentblocks as cb


@each_target
def test_every_opening_system_message_is_kept_in_order(format):
    body, _ = write(talk(system("Be brief."), system("Use French."), user("Hi.")), format)
    said = [(part.role, part.key) for part in wire.parts(format, body)]
    assert said == [("system", "Be brief."), ("system", "Use French."), ("user", "Hi.")]


@pytest.mark.parametrize(
    ("format", "model", "role"),
    [
        *((format, None, "system") for format in (*OPENAI, "ollama")),
        *((format, None, "user") for format in (*CLAUDE, "gemini")),
        ("anthropic", "claude-opus-4-8", "system"),
        ("anthropic", "claude-sonnet-5", "user"),
        ("anthropic", "claude-sonnet-5-5", "system"),
        ("anthropic", "unheard-of-1", "user"),
        ("bedrock", "us.anthropic.claude-opus-5-v1:0", "system"),
    ],
)
def test_later_system_text_stays_in_place(format, model, role):
    body, changes = write(talk(user("Hi."), system("Use French.")), format, model)
    _, later = wire.parts(format, body)
    assert later.role == role and "Use French." in later.key
    assert codes(changes) == ([] if role == "system" else ["system-position"])


@pytest.mark.parametrize("before", [user("Hi."), assistant("Hello.")])
def test_a_system_turn_for_claude_comes_between_a_user_turn_and_a_reply(before):
    conversation = talk(user("Hi."), before, system("Use French."), user("So?"))
    assert wire.holds(write(conversation, "anthropic", "claude-opus-5")[0], "Use French.")


@pytest.mark.parametrize(
    ("format", "model", "first"),
    [
        ("gemini", None, "user"),
        ("bedrock", "us.amazon.nova-pro-v1:0", "user"),
        ("bedrock", "unheard-of-1", "user"),
        *((format, None, "assistant") for format in (*CLAUDE, *OPENAI, "ollama")),
    ],
)
def test_an_opening_reply_gets_a_user_turn_only_where_needed(format, model, first):
    body, _ = write(talk(assistant("Welcome."), user("Hi.")), format, model)
    assert wire.parts(format, body)[0].role == first


@each_target
def test_system_text_alone_is_a_legal_request(format):
    assert (
        wire.keys(format, write(talk(system("Say hello.")), format)[0], "text")[0] == "Say hello."
    )


def test_bedrock_gets_roles_that_alternate():
    body, _ = write(
        talk(user("a"), user("b"), assistant("c"), assistant("d"), user("e")), "bedrock"
    )
    assert [len(message["content"]) for message in body["messages"]] == [2, 2, 1]


@pytest.mark.parametrize("format", CLAUDE)
def test_white_space_between_two_texts_still_parts_them(format):
    body, _ = write(talk(system(""), user("one", "\n", "two", "")), format)
    assert wire.keys(format, body, "text") == ["one\n", "two"]


def linked(url, kind=cb.ImageBlock):
    return kind(cb.UrlSource(url))


# A block, what of it must reach the wire, and the formats that cannot take it.
MEDIA = {
    "image": (image(), PNG, ()),
    "image without a type": (cb.ImageBlock(cb.Base64Source(PNG)), PNG, ()),
    "image of the wrong type": (cb.ImageBlock(cb.Base64Source(PNG), "image/jpg"), PNG, ()),
    "image as a file": (cb.FileBlock(cb.Base64Source(PNG), "image/png"), PNG, ()),
    "image as a data URL": (linked(f"data:image/png;base64,{PNG}"), PNG, ()),
    "image on the web": (linked("https://example.com/a.png"), "/a.png", ("bedrock", "ollama")),
    "image on this disk": (linked("file:///a.png"), "/a.png", TARGETS),
    "PDF": (file(), PDF, ("ollama",)),
    "PDF on the web": (
        linked("https://example.com/a.pdf", cb.FileBlock),
        "/a.pdf",
        ("openai-chat", "bedrock", "ollama"),
    ),
    "audio": (file("audio/wav"), "UklGR", (*CLAUDE, "openai-responses", "ollama")),
    "video": (file("video/mp4"), "AAAAGGZ0", (*CLAUDE, *OPENAI, "ollama")),
    "upload": (
        cb.FileBlock(cb.FileIdSource("file-1", "openai")),
        "file-1",
        (*CLAUDE, "gemini", "ollama"),
    ),
}
PLACES = {
    "user": lambda block: talk(user(block)),
    "assistant": lambda block: talk(user("Go."), assistant(block), user("More.")),
    "result": lambda block: talk(*exchange(result("a", [block]), "b")),
}


@each_target
@pytest.mark.parametrize("name", MEDIA)
def test_media_is_carried_from_any_place_or_its_loss_is_an_error(name, format):
    block, trace, lost_in = MEDIA[name]
    for place in PLACES.values():
        body, changes = write(place(block), format, lossy=True)
        assert wire.holds(body, trace) == (format not in lost_in)
        assert codes(changes, "lost") == (["unsupported-media"] if format in lost_in else [])
        assert not any(trace in text for text in wire.keys(format, body, "text"))


@pytest.mark.parametrize("format", [format for format in TARGETS if format != "ollama"])
@pytest.mark.parametrize("stated", [None, "image/jpg"])
def test_the_media_type_is_that_of_the_data(format, stated):
    body, changes = write(talk(user(cb.ImageBlock(cb.Base64Source(PNG), stated))), format)
    assert cb.read_request(body, format).messages[0].content_blocks[0].media_type == "image/png"
    assert codes(changes, "adapted") == ["media-type"]


@pytest.mark.parametrize(
    ("format", "model", "moves"),
    [
        *((format, None, False) for format in (*CLAUDE, "openai-responses", "gemini")),
        ("openai-chat", None, True),
        ("ollama", None, True),
        ("gemini", "gemini-2.5-flash", True),
        ("bedrock", "qwen.qwen3-vl-235b-a22b", True),
    ],
)
def test_an_image_leaves_a_result_only_where_it_must(format, model, moves):
    body, changes = write(PLACES["result"](image()), format, model)
    parts = wire.parts(format, body)
    holder = next(part for part in parts if wire.holds(part.wire, PNG))
    assert (holder is parts[-1] and holder.role == "user") if moves else holder.kind == "result"
    assert ("media-place" in codes(changes, "adapted")) == moves


@each_target
def test_a_text_document_reaches_every_model(format):
    body, _ = write(talk(user(cb.FileBlock(cb.TextSource("sample"), "text/plain"))), format)
    assert wire.holds(body, "sample") or wire.holds(body, "c2FtcGxl")


def test_documents_for_bedrock_get_distinct_plain_names_and_a_text():
    files = [file(filename=name) for name in ("Q3  report_v2.pdf", "Q3  report_v2.pdf", None, "表")]
    body, _ = write(talk(user(*files)), "bedrock")
    names = [entry["document"]["name"] for entry in body["messages"][0]["content"][1:]]
    assert names == ["Q3 report v2 pdf", "Q3 report v2 pdf (2)", "document", "document (2)"]


def test_claude_on_bedrock_gets_no_document_beside_a_result():
    body, _ = write(talk(*exchange("a"), user("Read this.", file())), "bedrock")
    assert len(body["messages"][2]["content"]) == 1


def test_ollama_is_never_given_a_path_as_an_image():
    with pytest.raises(cb.LossError):
        write(talk(user(cb.ImageBlock(cb.Base64Source("pics/cat"), "image/png"))), "ollama")


@each_target
def test_a_refusal_is_still_seen_by_the_model(format):
    conversation = talk(user("Go."), assistant(cb.RefusalBlock("I cannot.")), user("Why?"))
    assert wire.holds(write(conversation, format)[0], "I cannot.")


SEARCH = [
    {"type": "thinking", "thinking": "Search.", "signature": "b25l"},
    {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {"q": "Oslo"}},
    {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": []},
    {"type": "thinking", "thinking": "Ask.", "signature": "dHdv"},
    {"type": "tool_use", "id": "a", "name": "weather", "input": {}},
]


@each_target
def test_a_server_tools_trace_goes_to_others_as_a_call_and_its_result(format):
    reply = {"type": "message", "role": "assistant", "content": SEARCH, "stop_reason": "tool_use"}
    question, _, answers = exchange("a")
    conversation = talk(question, cb.read_response(reply, "anthropic").message, answers)
    body, changes = write(cb.Conversation.from_json(conversation.to_json()), format)
    if format == "anthropic":
        assert (body["messages"][1]["content"], changes) == (SEARCH, [])
    else:
        sent = cb.read_request(body, format).messages
        assert [call.name for m in sent for call in m.tool_calls] == ["web_search", "weather"]
        assert sum(len(m.content_blocks) for m in sent if m.role == "tool") == 2
        assert codes(changes, "adapted").count("foreign-content") == 2


@each_target
@pytest.mark.parametrize(
    "conversation",
    [
        talk(user(cb.OtherBlock("chart", {"points": [1]}))),
        talk(user("Go."), assistant(cb.OtherBlock("chart", {"points": [1]})), user("More.")),
        talk(user("Go."), tools=[cb.OtherTool("chart", {})]),
    ],
)
def test_a_type_that_no_provider_has_is_a_loss(format, conversation):
    body, changes = write(conversation, format, lossy=True)
    assert not wire.holds(body, "chart") and codes(changes, "lost") == ["unsupported-type"]


@each_target
def test_a_speakers_name_is_made_plain_or_sent_as_text(format):
    body, changes = write(talk(cb.UserMessage([cb.TextBlock("Go.")], name="Ada L")), format)
    assert wire.holds(body, "Ada_L") == (format == "openai-chat")
    assert ("[Ada L]" in str(body)) == (format != "openai-chat")
    assert changes[0].path == "/messages/0/name"


def test_no_document_joins_the_turn_of_a_result_on_bedrock():
    body, _ = write(talk(*exchange("a"), user("Read this."), user(file())), "bedrock")
    assert not wire.holds(body["messages"][2], "document")


def test_a_later_document_does_not_change_an_earlier_turn_on_bedrock():
    earlier, later = [*exchange("a"), user(file("audio/wav"))], [assistant("Yes."), user(file())]
    start = write(talk(*earlier), "bedrock", "unheard-of-1")[0]["messages"]
    whole = write(talk(*earlier, *later), "bedrock", "unheard-of-1")[0]["messages"]
    assert whole[: len(start)] == start


def test_a_run_of_blanks_between_texts_is_joined_once():
    blocks = [cb.TextBlock(text) for text in ("a", *[" "] * 50, "b")]
    body, _ = cb.write_request(cb.Conversation([cb.UserMessage(blocks)]), "anthropic", model="m")
    assert [part["text"] for part in body["messages"][0]["content"]] == ["a ", "b"]
