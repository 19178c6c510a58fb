"""What can be known about a model."""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True, slots=True)
class ModelFacts:
    """Facts about one model. The defaults stand for a model that the table does not know."""

    family: str | None = None
    """Whose model it is, wherever it is hosted."""
    vendor: str | None = None
    """The API that names its models in this way."""

    system_role: bool = True
    """Takes system text at all."""
    later_system: bool = False
    """Obeys a system message inside the history, on Anthropic and Bedrock."""
    user_first: bool = True
    """Needs the history to open with a user turn, on Bedrock."""
    prefill: bool = True
    """Continues a history that ends with its own turn."""
    signed_calls: bool = True
    """Needs a thought signature on its function calls, on Gemini."""
    forced_tool_choice: bool = True
    results_alone: bool = False
    """Refuses other content in the turn that holds tool results."""
    result_media: bool = False
    """Takes media inside a tool result, on Gemini and Bedrock."""
    result_status: bool = True
    """Takes an error flag on a tool result, on Bedrock."""
    recordings: bool = True
    """Takes audio and video, where the format has them."""
    s3_sources: bool = True
    sampling: Literal["free", "either", "fixed", "without-reasoning"] = "free"
    """Takes `temperature` and `top_p`, only one of them, neither, or both while it does not reason."""
    thinking_modes: tuple[str, ...] = ("enabled", "adaptive")
    default_max_tokens: int = 4096
    """The token limit to send where the format needs one and the caller gave none."""

    cache_marks: bool = True
    """Takes cache marks, on Anthropic, Bedrock and OpenRouter."""
    cache_tools: bool = True
    cache_messages: bool = True
    cache_one_hour: bool = True
    """Takes a mark's `ttl`, on Bedrock."""
    explicit_breakpoints: bool = False
    """Takes `prompt_cache_breakpoint`, on the OpenAI formats."""
    min_cache_tokens: int = 1024
    """A shorter prefix is not cached."""
    cache_read_price: float = 0.1
    """The price of a cached token, as a share of the input price."""
    keeps_old_thinking: bool = True
    """Leaves earlier turns' thinking in the prompt, so that a new user turn keeps the cache."""

    penalties: bool = True
    stop_sequences: bool = True
    strict_tools: bool = True
    """Takes `strict` on a tool, on Bedrock."""
    tools_with_json: bool = True
    """Takes function tools together with a JSON response, on Gemini."""
    tools_with_reasoning: bool = True
    """Takes function tools while it reasons, on OpenAI's Chat."""
    images: bool = True
    audio_input: bool = False
    """Takes audio, on Responses."""
    context_window: int | None = None
    """The most tokens that a prompt may have."""
    max_output_tokens: int | None = None

    efforts: tuple[str, ...] | None = None
    """The reasoning efforts that it takes. Empty if it does not reason, and None if unknown."""
    default_effort: str | None = None
    budgets: tuple[int, int] | None = None
    """The least and the most thinking budget, on Gemini. None for a model that takes a level."""

    binds_thinking: bool = False
    """Takes signed thinking only while all that came before it is unchanged."""
    tokenizer: str = "other"
    """Whose rates its tokens are estimated at."""
    image_tokens: tuple[Any, ...] = ("patches", 28, 1568, 1568, 1)
    """The name of a formula in `counting/media.py`, and its numbers."""
    page_tokens: int = 1500
    """For each page of a PDF."""
