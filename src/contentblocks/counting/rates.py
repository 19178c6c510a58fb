"""What each part of a prompt costs, by family of tokenizer. `tools/rates.py` fits the numbers."""

from typing import NamedTuple


class Rates(NamedTuple):
    text: float
    """Its tokens for each of the estimate's."""
    schema: float
    """The same for a schema's JSON, which some providers rewrite."""
    request: float
    block: float
    call: float
    """For a call, and again for its result."""
    tools: float
    """The hidden prompt that any tool brings."""
    forced: float
    """What that grows by when a call is required."""
    tool: float
    provider_tool: float
    response_format: float
    thinking: float
    signature: float
    """For each of its characters."""


# fmt: off
RATES = {
    "claude": Rates(1.04, 1.31, 4.75, 2.69, 28.4, 505, 87.5, 6.65, 4150, 118, 30.7, 0.104),
    "claude-3": Rates(1.02, 1.02, 5.26, 2.58, 16.5, 319, 0, 15.2, 1280, 20, 30.3, 0.1),
    "claude-4.7": Rates(1.3, 0.818, 3.49, 4.25, 17.3, 504, 0, 15.4, 1860, 20, 4.17, 0.1),
    "gemini": Rates(0.988, 0.309, 0.734, 0.78, 2.04, 0, -5.13, 0, 284, 20, 0, 0.1),
    "gemini-2.5": Rates(1.02, 0.816, 1, 1.22, 13.6, 1, 9.85, 7.04, 751, 20, 0, 0.001),
    "gemini-3": Rates(1.05, 1.1, 0, 0.344, 4.33, 0, 12, 0, 545, 20, 1.84, 0.206),
    "gpt": Rates(0.927, 0.446, 3.21, 5.26, 8.37, 18.7, -6.62, 0, 826, 28.4, 0, 0.1),
    "gpt-5": Rates(1.03, 0.521, 3.33, 3.53, 11.1, 10.5, -3.56, 2.79, 420, 7.89, 0.392, 0.094),
    "gpt-5 on openai-chat": Rates(1.03, 0.63, 1.98, 4.52, 6.47, 94.2, -4.91, 0, 731, 20, 0, 0.1),
    "nova": Rates(0.9, 1.17, 0, 1.42, 24.6, 866, -74.1, 1.65, 314, 20, 0, 0.1),
    "other": Rates(1.02, 0.1, 9.68, 0.105, 12.6, 59, -0.41, 55.5, 2210, 0, 0.647, 0.24),
}
# fmt: on
