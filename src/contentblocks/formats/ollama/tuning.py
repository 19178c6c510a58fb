"""Where Ollama's request has the settings that tune it."""

from ...model import Settings
from ..efforts import Reasoning, Spelled, as_effort, as_switch
from ..target import Target
from ..tuning import Tuning


def _spell_reasoning(asked: Reasoning, settings: Settings, target: Target) -> Spelled | None:
    if target.facts.family == "gpt":
        return as_effort(asked, "think", target)
    return as_switch(asked, "think")


TUNING = Tuning(
    _spell_reasoning,
    implied={"stream": True},
    reasoning="think",
    stream="stream",
    seed="options.seed",
    top_k="options.top_k",
    frequency_penalty="options.frequency_penalty",
    presence_penalty="options.presence_penalty",
)
