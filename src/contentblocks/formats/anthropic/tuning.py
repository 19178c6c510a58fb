"""Where Anthropic's request has the settings that tune it."""

from ..claude_thinking import THINKING_KEYS, spell_thinking
from ..tuning import Tuning

TUNING = Tuning(
    spell_thinking,
    reasoning=" ".join(THINKING_KEYS),
    stream="stream",
    top_k="top_k",
    user="metadata.user_id",
)
