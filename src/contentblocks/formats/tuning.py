"""Where each provider's request has the settings that tune it, such as a seed or an effort.

Readers leave these keys among the options, in the wire's own shape. `adapt` finds them there.
"""

import re
from functools import cache
from typing import Any

from .target import Target
from .wire.values import Wire

Path = tuple[str, ...]

REASONING = "reasoning"
TYPES: dict[str, tuple[type, ...]] = {
    "stream": (bool,),
    "store": (bool,),
    "seed": (int,),
    "top_k": (int,),
    "frequency_penalty": (int, float),
    "presence_penalty": (int, float),
    "user": (str,),
}
"""The settings that every provider spells with the same value."""
PASSED_ON = "additionalModelRequestFields"
THINKING_CONFIG = "generationConfig.thinkingConfig"

PENALTIES = ("frequency_penalty", "presence_penalty")
_CLAUDES = "thinking.type thinking.budget_tokens output_config.effort"
_BEHIND_CONVERSE = f"""{_CLAUDES} reasoning_effort reasoning.effort reasoningConfig.type
    reasoningConfig.maxReasoningEffort"""

# Each has dotted paths. The first is the one to write, unless `path_for` knows better.
KEYS: dict[str, dict[str, str]] = {
    "anthropic": {
        REASONING: _CLAUDES,
        "stream": "stream",
        "top_k": "top_k",
        "user": "metadata.user_id",
    },
    "openai-chat": {
        REASONING: """reasoning_effort reasoning.effort reasoning.max_tokens reasoning.enabled
            thinking.type thinking.budget_tokens enable_thinking chat_template_kwargs.enable_thinking""",
        **{name: name for name in TYPES},
        "seed": "seed random_seed",
        "user": "user safety_identifier",
    },
    "openai-responses": {
        REASONING: "reasoning.effort",
        "stream": "stream",
        "store": "store",
        "user": "user safety_identifier",
    },
    "gemini": {
        REASONING: f"{THINKING_CONFIG}.thinkingBudget {THINKING_CONFIG}.thinkingLevel",
        "store": "store",
        "seed": "generationConfig.seed",
        "top_k": "generationConfig.topK",
        "frequency_penalty": "generationConfig.frequencyPenalty",
        "presence_penalty": "generationConfig.presencePenalty",
    },
    "bedrock": {
        REASONING: " ".join(f"{PASSED_ON}.{each}" for each in _BEHIND_CONVERSE.split())
        + " outputConfig.effort",
        "top_k": f"{PASSED_ON}.top_k {PASSED_ON}.inferenceConfig.topK",
    },
    "ollama": {
        REASONING: "think",
        "stream": "stream",
        **{name: f"options.{name}" for name in ("seed", "top_k", *PENALTIES)},
    },
}
_TOP_K_ON_CHAT = ("openrouter", "vllm")
_NOT_AT_VENDOR = {"mistral": ("user",), "gemini": ("seed", *PENALTIES), "deepseek": ("seed",)}


def find_settings(options: Wire, format: str) -> list[tuple[str, Any, Path]]:
    """The name, the value and the place of each that stands among a request's options."""
    return _found(options, _tree(format), ())


def _found(wire: Wire, tree: Wire, path: Path) -> list[tuple[str, Any, Path]]:
    found = []
    for key in filter(tree.__contains__, wire):
        branch, value = tree[key], wire[key]
        if not isinstance(branch, str):
            found += _found(value, branch, (*path, key)) if type(value) is dict else []
            continue
        if type(value) is float and branch in ("seed", "top_k") and value.is_integer():
            value = int(value)  # Google's SDK writes 40.0.
        if branch == REASONING or type(value) in TYPES[branch]:
            found.append((branch, value, (*path, key)))
    return found


@cache
def _tree(format: str) -> Wire:
    tree: Wire = {}
    for name, paths in KEYS.get(format, {}).items():
        for path in [each.split(".") for each in paths.split()]:
            node: Any = tree
            for index, step in enumerate(path, 1):
                branch = node.setdefault(step, name if index == len(path) else {})
                if format == "gemini":  # It takes snake_case too.
                    node[re.sub("[A-Z]", lambda found: "_" + found[0].lower(), step)] = branch
                node = branch
    return tree


def path_for(name: str, value: Any, given_as: str, target: Target) -> str | None:
    """Where a setting of `TYPES` goes, if anywhere. `given_as` is the key that it came under."""
    paths = KEYS[target.name].get(name, "").split()
    facts, vendor = target.facts, target.vendor
    if not paths or (name in PENALTIES and not facts.penalties):
        return None
    if name == "top_k" and (facts.sampling == "fixed" or value < 1):
        return None
    if name == "store" and target.name != "gemini" and not target.takes_common_options:
        return None
    if target.name == "bedrock":
        return {"claude": paths[0], "nova": paths[1]}.get(facts.family or "")
    if target.name == "gemini" and name == "seed" and not -(2**31) <= value < 2**31:
        return None
    if target.name == "openai-chat":
        if name in _NOT_AT_VENDOR.get(vendor or "", ()):
            return None
        if name == "top_k" and vendor not in _TOP_K_ON_CHAT:
            return None
        if (name, vendor) == ("seed", "mistral"):
            return paths[1]
    is_current_key = given_as == "safety_identifier" and vendor in ("openai", "azure")
    return given_as if is_current_key else paths[0]
