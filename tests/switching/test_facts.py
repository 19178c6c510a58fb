"""The table of facts about models, and overriding it."""

import re
import threading
from dataclasses import astuple

import pytest
from tests.switching.build import assistant, codes, system, talk, user
from tests.switching.judge import write

import contentblocks as cb
from contentblocks import facts as table

DEFAULTS = astuple(cb.ModelFacts())


@pytest.mark.parametrize(
    "names",
    [
        ("claude-opus-4-7", "us.anthropic.claude-opus-4-7-v1:0", "claude-opus-4-7@20260101"),
        ("claude-sonnet-4-5", "claude-sonnet-4-5-20250929", "Claude-Sonnet-4.5"),
        ("gemini-2.5-flash", "models/gemini-2.5-flash", "gemini-2.5-flash-preview-05-20"),
    ],
)
def test_a_model_is_known_under_each_of_its_names(names):
    (facts,) = {astuple(cb.model_facts(name)) for name in names}
    assert facts != DEFAULTS


@pytest.mark.parametrize("name", [None, "", "unheard-of-1"])
def test_an_unknown_model_gets_the_defaults(name):
    assert astuple(cb.model_facts(name)) == DEFAULTS


# An override lasts for the process, so each test has a model of its own.
def test_an_override_reaches_the_writer_even_after_the_model_was_used():
    conversation = talk(user("Hi."), system("Use French."), max_tokens=None)
    before, _ = write(conversation, "anthropic", "house-model-1")
    cb.override_model("^house-model", later_system=True, default_max_tokens=50)
    after, _ = write(conversation, "anthropic", "house-model-1")
    assert (before["max_tokens"], before["messages"][1]["role"]) == (4096, "user")
    assert (after["max_tokens"], after["messages"][1]["role"]) == (50, "system")


def test_an_override_refines_the_table_for_the_models_that_it_names():
    cb.override_model("opus-4-7-Tuned", prefill=True)
    conversation = talk(user("Hi."), assistant("It is"))
    assert cb.check(conversation, "anthropic", model="claude-opus-4-7-tuned") == []
    assert cb.model_facts("claude-opus-4-7-tuned").sampling == "fixed"
    assert codes(cb.check(conversation, "anthropic", model="claude-opus-4-7")) == ["prefill"]


def test_a_wrong_override_is_refused_at_once_and_has_no_effect():
    with pytest.raises(TypeError, match="prefil"):
        cb.override_model("mistyped", prefil=False)
    with pytest.raises(re.error):
        cb.override_model("(", prefill=False)
    assert astuple(cb.model_facts("mistyped")) == DEFAULTS


# By a part of the model's name, why its family's rule is not what its maker lists. The list counts.
EXPLAINED = {
    "mythos-preview": "Anthropic's documentation gives a longer minimum",
    "-latest": "an alias has no version, so its rules are the newest",
    "gemini-exp": "its number is a date",
    "gemini-robotics": "it has a numbering of its own",
    "gemini-omni": "it has a numbering of its own",
}


def test_the_rules_for_families_agree_with_the_listed_models():
    """They are what a future model gets, so a disagreement means that one is out of date."""
    differing = set()
    for (host, name), listed in table.listed.models().items():
        stated = table.stated_by(table.FAMILIES, name)
        for fact in stated.keys() & listed.keys() if host in table.listed.MAKERS[:3] else ():
            same = bool if fact == "efforts" else repr  # Models of a family differ in levels.
            if same(stated[fact]) != same(listed[fact]):
                differing.add(name)
    assert [name for name in differing if not any(part in name for part in EXPLAINED)] == []
    assert all(any(part in name for name in differing) for part in EXPLAINED)


def test_a_fact_can_depend_on_the_host():
    assert cb.model_facts("claude-opus-4-8").strict_tools
    assert not cb.model_facts("eu.anthropic.claude-opus-4-8").strict_tools
    assert cb.model_facts("deepseek-chat").context_window
    assert cb.model_facts("deepseek-chat", "vllm").context_window is None


def test_check_reports_a_prompt_past_the_context_window():
    fits, too_long = (talk(user("word " * count)) for count in (100_000, 300_000))
    assert cb.check(fits, "anthropic", model="claude-haiku-4-5") == []
    assert codes(cb.check(too_long, "anthropic", model="claude-haiku-4-5")) == ["context-window"]
    assert cb.check(too_long, "openai-chat", model="gpt-4.1") == []


def test_a_token_limit_over_the_models_is_lowered():
    body, changes = write(talk(user("Hi."), max_tokens=64_000), "openai-chat", "gpt-4o")
    assert (body["max_completion_tokens"], codes(changes)) == (16_384, ["most-tokens"])


def test_qwen_on_vllm_gets_one_system_message():
    conversation = talk(system("A"), system("B"), user("Hi."), assistant("Yes?"), system("C"))
    body, _ = cb.write_request(conversation, "openai-chat", model="Qwen/Qwen3-8B", vendor="vllm")
    assert [turn["role"] for turn in body["messages"]] == ["system", "user", "assistant", "user"]
    assert [part["text"] for part in body["messages"][0]["content"]] == ["A", "B"]


def test_audio_goes_to_the_responses_models_that_take_it():
    conversation = talk(user(cb.FileBlock.from_bytes(b"ID3", media_type="audio/mpeg")))
    body, _ = cb.write_request(conversation, "openai-responses", model="gpt-6.3-astra")
    audio = {"type": "input_audio", "input_audio": {"data": "SUQz", "format": "mp3"}}
    assert body["input"][0]["content"] == [audio]
    on_chat, _ = cb.convert_request(body, "openai-responses", "openai-chat", model="gpt-audio")
    assert on_chat["messages"][0]["content"] == [audio]
    with pytest.raises(cb.LossError):
        cb.write_request(conversation, "openai-responses", model="gpt-5.1")


def test_an_override_holds_at_once_while_other_threads_read():
    is_done, known = threading.Event(), len(table.OVERRIDES)

    def read():
        while not is_done.is_set():
            cb.write_request(talk(user("Go."), temperature=0.5), "openai-chat", model="threaded-1")

    readers = [threading.Thread(target=read) for _ in range(2)]
    for reader in readers:
        reader.start()
    try:
        for sampling in ["fixed", "free"] * 15:
            cb.override_model("threaded-1", sampling=sampling)
            conversation = talk(user("Go."), temperature=0.5)
            body, _ = cb.write_request(conversation, "openai-chat", model="threaded-1")
            assert ("temperature" in body) == (sampling == "free")
    finally:
        is_done.set()
        for reader in readers:
            reader.join()
    assert len(table.OVERRIDES) == known + 30
