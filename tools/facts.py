"""Writes `listed.json` from the installed LiteLLM and genai-prices. Run it with `make facts`."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import Any

import genai_prices.data

from contentblocks.facts import listed

Facts = dict[str, Any]
Listing = tuple[str, str, Facts]

_HOSTS = {
    **{name: name for name in (*listed.MAKERS, "azure", "bedrock", "groq", "openrouter")},
    "bedrock_converse": "bedrock",
    "vertex_ai-anthropic_models": "vertex",
    "vertex_ai-language-models": "vertex",
    "google": "gemini",
    "moonshotai": "moonshot",
    "x-ai": "xai",
}
_COPIED = {"prompt_cache_min_tokens": "min_cache_tokens", "max_input_tokens": "context_window"}
_COPIED |= {"max_output_tokens": "max_output_tokens"}
# A flag that is missing says nothing.
_FLAGS = {
    "bedrock_converse_supports_strict_tools": "strict_tools",
    "supports_assistant_prefill": "prefill",
    "supports_audio_input": "audio_input",
    "supports_forced_tool_use": "forced_tool_choice",
    "supports_vision": "images",
}
_EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")
_MAKERS_OF_EFFORTS = ("openai", "anthropic", "gemini")


def from_litellm() -> Iterator[Listing]:
    file = "litellm/model_prices_and_context_window_backup.json"
    entries = json.loads(Path(str(metadata.distribution("litellm").locate_file(file))).read_bytes())
    # A name with no region or route comes last, and so stands for the others.
    for key in sorted(entries, key=len, reverse=True):
        entry = entries[key]
        host = _HOSTS.get(entry.get("litellm_provider"))
        if host and entry.get("mode") in ("chat", "responses"):
            yield host, key.removeprefix(f"{host}/"), _facts_in(entry, host, key)


def _facts_in(entry: Facts, host: str, key: str) -> Facts:
    facts = {ours: int(entry[theirs]) for theirs, ours in _COPIED.items() if entry.get(theirs)}
    facts |= {ours: entry[theirs] for theirs, ours in _FLAGS.items() if theirs in entry}
    facts |= _price(entry.get("cache_read_input_token_cost"), entry.get("input_cost_per_token"))
    settings: Facts = {}
    if entry.get("supports_sampling_params") is False and not re.search(r"gpt-|\bo\d", key):
        settings["sampling"] = "fixed"  # For GPT it depends on the effort.
    if "default_reasoning_effort" in entry:
        settings["default_effort"] = entry["default_reasoning_effort"]
    if "reasoning_effort_levels" in entry:
        settings["efforts"] = entry["reasoning_effort_levels"]
    elif host in _MAKERS_OF_EFFORTS and entry.get("supports_reasoning"):
        settings["efforts"] = _efforts_in(entry, host, key)
    return facts | settings


def _efforts_in(entry: Facts, host: str, key: str) -> list[str]:
    usual = dict.fromkeys(("low", "medium", "high"), True)
    usual["none"] = not entry.get("thinking_always_on") if host == "anthropic" else "-2.5" in key
    return [e for e in _EFFORTS if entry.get(f"supports_{e}_reasoning_effort", usual.get(e))]


def from_genai_prices() -> Iterator[Listing]:
    for provider in [each for each in genai_prices.data.providers if each.id in _HOSTS]:
        for model in provider.models:
            prices: Any = (
                model.prices[-1].prices if isinstance(model.prices, list) else model.prices
            )
            rates = [getattr(prices, name, None) for name in ("cache_read_mtok", "input_mtok")]
            facts = _price(*(getattr(each, "base", each) for each in rates))
            facts |= {"context_window": model.context_window} if model.context_window else {}
            yield _HOSTS[provider.id], model.id, facts


def _price(cached: Any, plain: Any) -> Facts:
    return {"cache_read_price": round(float(cached / plain), 3)} if cached and plain else {}


def main() -> None:
    models: dict[tuple[str, str], Facts] = defaultdict(dict)
    for host, name, facts in [*from_genai_prices(), *from_litellm()]:  # The later one counts.
        models[host, listed.listed_name(name, host)] |= facts
    alike = defaultdict(list)
    for (host, name), facts in sorted(models.items()):
        if facts and " " not in name:
            alike[host, json.dumps(facts, sort_keys=True, separators=(",", ":"))].append(name)
    rows = [
        f'["{host}",{json.dumps(" ".join(names))},{facts}]'
        for (host, facts), names in alike.items()
    ]
    credit = [f"{name} {metadata.version(name)} (MIT)" for name in ("litellm", "genai-prices")]
    head = f'{{"made by":"make facts","from":{json.dumps(credit)},"rows":[\n'
    Path(listed.__file__).with_suffix(".json").write_text(head + ",\n".join(rows) + "\n]}\n")
    print(f"Listed {sum(map(len, alike.values()))} models in {len(rows)} rows.")


if __name__ == "__main__":
    main()
