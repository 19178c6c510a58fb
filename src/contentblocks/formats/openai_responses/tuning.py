"""Where a Responses request has the settings that tune it."""

from ...model import Settings
from ..efforts import Reasoning, Spelled, as_effort
from ..target import Target
from ..tuning import Tuning


def _spell_reasoning(asked: Reasoning, settings: Settings, target: Target) -> Spelled | None:
    return as_effort(asked, "reasoning.effort", target)


TUNING = Tuning(
    _spell_reasoning,
    reasoning="reasoning.effort",
    stream="stream",
    store="store",
    user="user safety_identifier",
)
