"""Settings and tool schemas keep their meaning from any provider to any other."""

import dataclasses
import itertools

import pytest
from tests.switching.build import CLAUDE, MODELS, OPENAI, SCHEMA, TARGETS, codes, talk, tool, user
from tests.switching.judge import each_target, write

import contentblocks as cb

# A setting, its value, and the formats that have no way to honour it.
SETTINGS = [
    ("max_tokens", 77, ()),
    ("temperature", 0, ()),
    ("top_p", 0.5, ()),
    ("stop", ["END", "###"], ("openai-responses",)),
    ("tool_choice", "auto", ()),
    ("tool_choice", "none", ()),
    ("tool_choice", "required", ("ollama",)),
    ("tool_choice", cb.NamedTool("clock"), ("ollama",)),
    ("allowed_tools", ["clock"], ()),
    ("parallel_tool_calls", True, ()),
    ("parallel_tool_calls", False, ("gemini", "bedrock", "ollama")),
    ("response_format", cb.ResponseFormat("text"), ()),
    ("response_format", cb.ResponseFormat("json"), CLAUDE),
    ("response_format", cb.ResponseFormat("json", SCHEMA, strict=True), ()),
]


def meaning(conversation):
    """What the settings ask of the model, with each default spelt out."""
    settings = conversation.settings
    choice, wanted = settings.tool_choice, settings.response_format
    names = [each.name for each in conversation.tools or ()]
    if isinstance(choice, cb.NamedTool):
        names = [choice.name]
    return {
        "may call": [] if choice == "none" else settings.allowed_tools or names,
        "must call": choice not in (None, "auto", "none"),
        "one call at most": settings.parallel_tool_calls is False,
        "json": (wanted and wanted.type == "json" and (wanted.schema, bool(wanted.strict))) or None,
        "sampling": (settings.max_tokens, settings.temperature, settings.top_p, settings.stop),
    }


def sent(conversation, format):
    """The conversation as the provider gets it, and the paths of what was lost."""
    body, changes = write(conversation, format, lossy=True)
    lost = [change.path for change in changes if change.kind == "lost"]
    return cb.read_request(body, format, model=MODELS[format]), lost


@pytest.mark.parametrize(("source", "target"), list(itertools.permutations(TARGETS, 2)))
def test_a_setting_keeps_its_meaning_or_is_listed_as_lost(source, target):
    for name, value, lost_in in SETTINGS:
        if source not in lost_in:
            given = talk(user("Go."), tools=[tool(), tool("clock")], **{name: value})
            arrived, lost = sent(sent(given, source)[0], target)
            assert lost == ([f"/settings/{name}"] if target in lost_in else []), (name, value)
            assert (meaning(arrived) == meaning(given)) == (target not in lost_in), (name, value)


@pytest.mark.parametrize(
    ("format", "key", "expected"),
    [
        ("anthropic", "tool_choice", {"type": "none"}),
        ("openai-chat", "tool_choice", "none"),
        ("openai-responses", "tool_choice", "none"),
        ("gemini", "toolConfig", {"functionCallingConfig": {"mode": "NONE"}}),
        ("bedrock", "toolConfig", None),
        ("ollama", "tools", None),
    ],
)
def test_a_ban_on_tools_is_never_loosened(format, key, expected):
    conversation = talk(user("Go."), tools=[tool()], tool_choice="none", parallel_tool_calls=False)
    assert write(conversation, format)[0].get(key) == expected


@each_target
def test_tool_settings_are_omitted_where_there_are_no_tools(format):
    body, changes = write(talk(user("Go."), tool_choice="auto", parallel_tool_calls=False), format)
    assert body == write(talk(user("Go.")), format)[0]
    assert codes(changes, "omitted") == ["idle-setting"] * 2


@each_target
@pytest.mark.parametrize("strict", [None, False, True])
def test_a_tool_is_strict_only_when_asked_to_be(format, strict):
    body, changes = write(talk(user("Go."), tools=[tool(strict=strict)]), format)
    enforced = strict and format not in ("gemini", "ollama")
    assert bool(cb.read_request(body, format).tools[0].strict) == bool(enforced)
    assert codes(changes) == (["not-strict"] if strict and not enforced else [])
    assert format != "openai-responses" or body["tools"][0]["strict"] is bool(strict)


@pytest.mark.parametrize("format", OPENAI)
def test_an_optional_parameter_is_not_made_required_for_strictness(format):
    optional = {**SCHEMA, "required": []}
    (arrived,) = sent(talk(user("Go."), tools=[tool(parameters=optional, strict=True)]), format)[
        0
    ].tools
    assert (arrived.parameters, bool(arrived.strict)) == (optional, False)


@each_target
def test_parameters_named_like_keywords_survive(format):
    names = ["pattern", "type", "properties", "additionalProperties", "nullable", "title"]
    properties = {name: {"type": "string"} for name in names}
    schema = {"type": "object", "properties": properties, "required": names}
    arrived, _ = sent(talk(user("Go."), tools=[tool(parameters=schema, strict=True)]), format)
    assert arrived.tools[0].parameters.items() >= schema.items()


@each_target
@pytest.mark.parametrize("fields", [{"parameters": None}, {"parameters": {}}, {"description": ""}])
def test_a_bare_tool_is_legal(format, fields):
    assert sent(talk(user("Go."), tools=[tool(**fields)]), format)[0].tools[0].name == "weather"


@pytest.mark.parametrize("format", [format for format in TARGETS if format != "gemini"])
def test_geminis_schema_dialect_becomes_json_schema(format):
    properties = {"type": {"type": "STRING", "nullable": True}}
    declaration = {"name": "find", "parameters": {"type": "OBJECT", "properties": properties}}
    body = {
        "contents": [{"parts": [{"text": "Go."}]}],
        "tools": [{"functionDeclarations": [declaration]}],
    }
    arrived, _ = sent(cb.read_request(body, "gemini"), format)
    expected = {"type": "object", "properties": {"type": {"type": ["string", "null"]}}}
    assert arrived.tools[0].parameters == expected


@pytest.mark.parametrize(
    ("format", "model", "given", "expected", "code"),
    [
        (
            "anthropic",
            "claude-sonnet-4-5",
            {"max_tokens": None},
            {"max_tokens": 8192},
            "token-limit",
        ),
        ("anthropic", "unheard-of-1", {"max_tokens": None}, {"max_tokens": 4096}, "token-limit"),
        ("openai-responses", "gpt-5.1", {"max_tokens": 1}, {"max_tokens": 16}, "least-tokens"),
        (
            "anthropic",
            "claude-haiku-4-5",
            {"temperature": 2},
            {"temperature": 1},
            "temperature-range",
        ),
        ("anthropic", "claude-opus-4-7", {"temperature": 0}, {"temperature": None}, "sampling"),
        ("openai-chat", "o3", {"top_p": 0.5}, {"top_p": None}, "sampling"),
        (
            "openai-chat",
            "gpt-4.1",
            {"stop": [*"abcde"]},
            {"stop": [*"abcd"]},
            "unsupported-setting",
        ),
        (
            "anthropic",
            "claude-opus-5-5",
            {"tool_choice": "required"},
            {"tool_choice": None},
            "unsupported-setting",
        ),
    ],
)
def test_a_setting_is_fitted_to_the_model(format, model, given, expected, code):
    conversation = talk(user("Go."), tools=[tool()], **given)
    body, changes = write(conversation, format, model, lossy=True)
    fitted = dataclasses.replace(conversation.settings, model=model, **expected)
    assert (cb.read_request(body, format).settings, codes(changes)) == (fitted, [code])


def test_a_supplied_token_limit_leaves_room_for_thinking():
    thinking = {"anthropic": {"thinking": {"type": "enabled", "budget_tokens": 20000}}}
    body, _ = write(talk(user("Go."), options=thinking, max_tokens=None), "anthropic")
    assert body["max_tokens"] > 20000


@pytest.mark.parametrize("settings", [{"max_tokens": 0}, {"stop": [""]}])
def test_bedrock_gets_no_setting_below_its_minimum(settings):
    (change,) = write(talk(user("Go."), **settings), "bedrock", lossy=True)[1]
    assert change.path.startswith("/settings/")
