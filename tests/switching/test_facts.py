"""The table of facts about models, and overriding it."""

import re
from dataclasses import astuple

import pytest
from tests.switching.build import assistant, codes, system, talk, user
from tests.switching.judge import write

import contentblocks as cb

DEFAULTS = astuple(cb.ModelFacts())


@pytest.mark.parametrize(
    "names",
    [
        ("claude-opus-4-7", "us.anthropic.claude-opus-4-7-v1:0", "claude-opus-4-7@20260101"),
        ("claude-sonnet-4", "claude-sonnet-4-20250514", "Claude-Sonnet-4-0"),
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
