"""Reasoning, streaming, storage and sampling settings cross over."""

import itertools
import random

import pytest
from tests.switching.build import codes, tool, user
from tests.switching.judge import write

import contentblocks as cb
from contentblocks.formats import Tuning, Unread, registry
from contentblocks.formats.registry import tuning_of

CHAT, RESPONSES = "openai-chat", "openai-responses"
PASSED_ON = "additionalModelRequestFields"
HI = [{"role": "user", "content": "Hi."}]
REASONERS = {
    "anthropic": "claude-sonnet-4-5",
    CHAT: "gpt-5.2",
    RESPONSES: "gpt-5.2",
    "gemini": "gemini-2.5-flash",
    "bedrock": "us.anthropic.claude-sonnet-4-5-20250929-v1:0",
    "ollama": "gpt-oss:20b",
}


def asking(tools=None, options=None, **settings):
    return cb.Conversation([user("Hi.")], tools, cb.Settings(**settings), options)


def sent(conversation, format, model, vendor=None):
    """The keys beside the prompt, and the codes of the changes."""
    stored = conversation.to_json()
    body, changes = cb.write_request(conversation, format, model=model, vendor=vendor)
    assert conversation.to_json() == stored
    prompt = ("model", "messages", "input", "contents", "tools", "max_tokens", "inferenceConfig")
    return {key: body[key] for key in body if key not in prompt}, set(codes(changes)) - {
        "token-limit"
    }


def budget(tokens):
    return {"thinking": {"type": "enabled", "budget_tokens": tokens}}


def adaptive(effort):
    return {"thinking": {"type": "adaptive"}, "output_config": {"effort": effort}}


def gemini(**config):
    return {"generationConfig": {"thinkingConfig": config}}


@pytest.mark.parametrize(
    ("asked", "format", "model", "vendor", "expected", "is_exact"),
    [
        ("high", "anthropic", "claude-sonnet-4-5", None, budget(16384), False),
        ("high", "anthropic", "claude-opus-4-8", None, adaptive("high"), True),
        (2000, "anthropic", "claude-opus-4-6", None, budget(2000), True),
        (2000, "anthropic", "claude-opus-4-8", None, adaptive("low"), False),
        (10, "anthropic", "claude-haiku-4-5", None, budget(1024), False),
        ("none", "anthropic", "claude-opus-5", None, {"thinking": {"type": "disabled"}}, True),
        ("none", "anthropic", "claude-fable-5", None, {"output_config": {"effort": "low"}}, False),
        ("max", "bedrock", "us.anthropic.claude-opus-4-8", None, {PASSED_ON: adaptive("max")}, True),
        ("low", "bedrock", "openai.gpt-oss-20b-1:0", None, {PASSED_ON: {"reasoning_effort": "low"}}, True),
        ("none", "gemini", "gemini-2.5-flash", None, gemini(thinkingBudget=0), True),
        ("none", "gemini", "gemini-2.5-pro", None, gemini(thinkingBudget=128), False),
        ("auto", "gemini", "gemini-2.5-pro", None, gemini(thinkingBudget=-1), True),
        (50_000, "gemini", "gemini-2.5-flash", None, gemini(thinkingBudget=24576), False),
        ("xhigh", "gemini", "gemini-3.1-pro-preview", None, gemini(thinkingLevel="HIGH"), False),
        ("none", CHAT, "gpt-5", None, {"reasoning_effort": "minimal"}, False),
        ("minimal", CHAT, "gpt-5.2", None, {"reasoning_effort": "low"}, False),
        ("auto", CHAT, "gpt-5.2", None, {"reasoning_effort": "medium"}, False),
        ("auto", CHAT, "gpt-5", None, {}, True),
        ("none", CHAT, "gpt-4.1", None, {}, True),
        (8000, RESPONSES, "o3", None, {"reasoning": {"effort": "medium"}}, False),
        (2000, CHAT, "anthropic/claude-sonnet-4.5", None, {"reasoning": {"max_tokens": 2000}}, True),
        ("none", CHAT, "kimi-k2.5", None, {"thinking": {"type": "disabled"}}, True),
        ("none", CHAT, "Qwen/Qwen3-8B", "vllm", {"chat_template_kwargs": {"enable_thinking": False}}, True),
        ("high", "ollama", "qwen3", None, {"think": True}, False),
        ("high", "ollama", "gpt-oss:20b", None, {"think": "high"}, True),
    ],
)  # fmt: skip
def test_reasoning_is_spelled_for_the_model(asked, format, model, vendor, expected, is_exact):
    name = "reasoning_budget" if type(asked) is int else "reasoning_effort"
    listed = set() if is_exact else {"nearest-reasoning"}
    assert sent(asking(**{name: asked}), format, model, vendor) == (expected, listed)


@pytest.mark.parametrize(("source", "target"), list(itertools.permutations(REASONERS, 2)))
def test_a_switch_of_provider_keeps_the_effort(source, target):
    asked = asking(reasoning_effort="high", max_tokens=30_000)
    body, _ = write(asked, source, REASONERS[source])
    stored = cb.read_request(body, source, model=REASONERS[source]).to_json()
    arrived, _ = sent(cb.Conversation.from_json(stored), target, REASONERS[target])
    assert arrived.items() >= sent(asked, target, REASONERS[target])[0].items()


@pytest.mark.parametrize("format", cb.FORMATS)
@pytest.mark.parametrize(
    ("name", "value"),
    [("seed", 7777), ("top_k", 7777), ("presence_penalty", 0.7777), ("user", "u-7777")],
)
def test_a_setting_is_sent_or_listed(name, value, format):
    model = REASONERS.get(format, "m")
    body, changes = cb.write_request(asking(**{name: value}), format, model=model)
    assert ("7777" in str(body)) != (f"/settings/{name}" in [change.path for change in changes])


def test_a_setting_counts_before_an_own_option_and_that_before_a_foreign_one():
    options = {CHAT: {"seed": 2}, "ollama": {"options": {"seed": 3}}}
    assert sent(asking(None, options, seed=1), CHAT, "gpt-4.1") == (
        {"seed": 1},
        {"foreign-options"},
    )
    assert sent(asking(None, options), CHAT, "gpt-4.1") == ({"seed": 2}, {"foreign-options"})
    thinking = asking(None, {"anthropic": budget(2000)}, reasoning_effort="none")
    assert sent(thinking, "anthropic", "claude-haiku-4-5")[0] == {"thinking": {"type": "disabled"}}


def test_another_model_of_the_same_format_gets_its_own_spelling():
    claude = cb.read_request(
        {"model": "claude-haiku-4-5", "messages": HI, **budget(2000)}, "anthropic"
    )
    assert sent(claude, "anthropic", "claude-opus-4-8")[0] == adaptive("low")
    gpt = cb.read_request(
        {"model": "gpt-5", "messages": HI, "reasoning_effort": "low", "seed": 1}, CHAT
    )
    assert sent(gpt, CHAT, "x-ai/grok-5")[0] == {"reasoning": {"effort": "low"}, "seed": 1}
    assert sent(gpt, CHAT, "gpt-4.1") == ({"seed": 1}, {"unsent-setting"})


def test_geminis_snake_case_is_read_and_kept():
    body = {
        "contents": [{"parts": [{"text": "Hi."}]}],
        "generation_config": {"top_k": 5, "temperature": 1},
    }
    conversation = cb.read_request(body, "gemini")
    assert sent(conversation, "anthropic", "claude-haiku-4-5")[0]["top_k"] == 5
    conversation.settings.seed = 7
    written = cb.write_request(conversation, "gemini")[0]
    assert written == body | {"generation_config": body["generation_config"] | {"seed": 7}}


@pytest.mark.parametrize(("source", "target"), list(itertools.permutations(REASONERS, 2)))
def test_a_default_that_differs_is_written_out(source, target):
    body, _ = cb.write_request(asking(max_tokens=99), source, model=REASONERS[source])
    arrived, _ = cb.convert_request(body, source, target, model=REASONERS[target])
    assert arrived.get("store", target == RESPONSES) is False
    if target not in ("gemini", "bedrock"):  # There the URL says it.
        assert arrived.get("stream", target == "ollama") is (source == "ollama")


def test_reasoning_that_is_not_stored_is_asked_for():
    assert sent(asking(store=False), RESPONSES, "gpt-5")[0]["include"] == [
        "reasoning.encrypted_content"
    ]
    assert sent(asking(store=False), RESPONSES, "gpt-4.1")[0] == {"store": False}


def test_streaming_on_chat_asks_for_usage():
    expected = {"stream": True, "stream_options": {"include_usage": True}}
    assert sent(asking(stream=True), CHAT, "gpt-4.1") == (expected, set())
    assert sent(asking(None, {CHAT: expected}, stream=False), CHAT, "gpt-4.1")[0] == {
        "stream": False
    }


@pytest.mark.parametrize(
    ("settings", "expected", "code"),
    [
        ({"max_tokens": 4000}, budget(3000), "nearest-reasoning"),
        ({"max_tokens": 1000}, {}, "unsent-setting"),
        ({"temperature": 0, "top_k": 5}, budget(8000), "sampling-while-reasoning"),
        ({"tool_choice": "required"}, {"tool_choice": {"type": "any"}}, "unsent-setting"),
    ],
)
def test_what_conflicts_with_claudes_thinking_is_mended(settings, expected, code):
    conversation = asking([tool()], reasoning_budget=8000, **settings)
    assert sent(conversation, "anthropic", "claude-haiku-4-5") == (expected, {code})


def test_gpt_takes_a_temperature_only_while_it_does_not_reason():
    assert sent(asking(temperature=0), RESPONSES, "gpt-5.2")[0] == {"temperature": 0}
    assert "temperature" not in sent(asking(temperature=0), RESPONSES, "gpt-5.6-sol")[0]
    assert (
        "temperature"
        in sent(asking(temperature=0, reasoning_effort="none"), CHAT, "gpt-5.6-sol")[0]
    )


def test_on_chat_new_gpt_models_take_tools_only_without_reasoning():
    assert sent(asking([tool()]), CHAT, "gpt-5.6-sol") == (
        {"reasoning_effort": "none"},
        {"reasoning-off"},
    )
    problems = cb.check(asking([tool()], reasoning_effort="high"), CHAT, model="gpt-5.6-sol")
    assert [(each.severity, each.code) for each in problems] == [("error", "tools-while-reasoning")]


def test_tools_with_a_json_response_need_gemini_3():
    conversation = asking([tool()], response_format=cb.ResponseFormat("json"))
    assert codes(cb.check(conversation, "gemini", model="gemini-2.5-pro")) == ["tools-with-json"]
    assert cb.check(conversation, "gemini", model="gemini-3-flash-preview") == []


@pytest.mark.parametrize("source", REASONERS)
def test_any_value_under_a_settings_key_goes_back_and_breaks_nothing(source):
    values = [True, False, 0, -1, 2000, 0.5, "high", "enabled", "disabled", "odd", None, [], {}]
    paths = [path.split(".") for each in tuning_of(source).paths.values() for path in each]
    rng, model = random.Random(source), REASONERS[source]
    for _ in range(200):
        body, _ = cb.write_request(asking(), source, model=model)
        *steps, last = rng.choice(paths)[: rng.choice([1, 2, 9])]
        node = body
        for step in steps:
            node = node.setdefault(step, {})
        node[last] = rng.choice(values)
        try:
            conversation = cb.read_request(body, source, model=model)
        except cb.FormatError:
            continue
        assert cb.write_request(conversation, source) == (body, [])
        conversation.settings.reasoning_effort = rng.choice([None, "none", "max"])
        target = rng.choice([source, *REASONERS])
        assert cb.write_request(conversation, target, model=REASONERS[target], lossy=True)[0]


def test_a_model_that_does_not_reason_gets_no_option_about_it():
    reasoning = {"reasoning": {"effort": "high", "summary": "auto"}}
    included = ["reasoning.encrypted_content", "message.output_text.logprobs"]
    body = {"model": "gpt-5", "input": "Hi.", "include": included} | reasoning
    expected = {"include": included[1:]}, {"unsent-setting"}
    assert sent(cb.read_request(body, RESPONSES), RESPONSES, "gpt-4.1") == expected


def test_a_count_that_is_spelled_with_a_fraction_crosses_over():
    conversation = asking(None, {"gemini": {"generationConfig": {"topK": 40.0}}})
    assert repr(sent(conversation, "anthropic", "claude-haiku-4-5")[0]) == "{'top_k': 40}"


def test_vendors_get_no_key_that_they_refuse():
    streaming = {"stream": True, "stream_options": {"include_usage": True}}
    gpt = cb.read_request({"model": "gpt-4.1", "messages": HI} | streaming, CHAT)
    assert sent(gpt, CHAT, "mistral-large-latest")[0] == {"stream": True}
    assert sent(asking(temperature=0.2), CHAT, "kimi-k2.5", "kimi") == ({}, {"sampling"})
    with pytest.raises(cb.LossError):
        sent(asking(response_format=cb.ResponseFormat("json", {})), CHAT, "deepseek-chat")


def test_a_format_from_outside_carries_settings_both_ways(monkeypatch):
    chat = registry.load_format("openai-chat")
    tuning = Tuning(lambda asked, settings, target: None, seed="dice.seed")

    def read(body, target):
        return target.extras.keep(
            cb.Conversation([cb.user_message(body["say"])]), Unread(body, "say")
        )

    def write(conversation, target):
        said = cb.text_of_message(conversation.messages[0])
        return target.extras.restore({"say": said}, conversation)

    monkeypatch.setitem(registry.KNOWN_FORMATS, "dice", cb.Format(read, write, tuning=tuning))
    body = {"say": "Hi", "dice": {"seed": 7}}
    sent, _ = cb.convert_request(body, "dice", "openai-chat", model="gpt-4.1")
    assert sent[chat.tuning.paths["seed"][0]] == 7
    assert cb.convert_request(sent, "openai-chat", "dice")[0] == body


def test_mistral_is_sent_top_k_which_its_sdk_has():
    conversation = cb.Conversation([cb.user_message("Hi")], settings=cb.Settings(top_k=5))
    body, _ = cb.write_request(conversation, "openai-chat", model="mistral-large", vendor="mistral")
    assert body["top_k"] == 5
