"""Finds a model in `listed.json`, which `make facts` writes."""

import json
import re
from functools import cache
from typing import Any

MAKERS = (
    "openai",
    "anthropic",
    "gemini",
    "deepseek",
    "moonshot",
    "mistral",
    "xai",
    "zai",
    "minimax",
)
_ALIASES = {"glm": "zai", "kimi": "moonshot"}
_REGION = re.compile(r"^(us|eu|apac|au|ca|in|jp|global|us-gov)\.")
_RELEASE_TAG = re.compile(r"[-@]\d{4}|[-:]latest$")
# Only their makers' weights are served under these names, whoever the host is.
_CLOSED = re.compile(r"(claude-|gemini-|gpt-\d|\bo\d\b)[\w.@-]*")


def model_stem(model: str) -> str:
    """The name without the date or the `latest` by which a request and its reply may differ."""
    return _RELEASE_TAG.split(model.lower(), maxsplit=1)[0]


def listed_name(model: str, host: str | None) -> str:
    """Without a resource's path or a region."""
    name = model.lower()
    return name if host in ("openrouter", "groq") else _REGION.sub("", name.rpartition("/")[2])


def listed_facts(model: str, host: str | None) -> dict[str, Any]:
    """What the model's maker is listed with, and over that its host."""
    name, host = listed_name(model, host), _ALIASES.get(host or "", host)
    if closed := _CLOSED.search(name):
        own = closed[0].removesuffix("-v1")
        own = own.replace(".", "-").removesuffix("-0") if own.startswith("claude") else own
        at_maker = _find(own, (*MAKERS, "vertex"))
    else:
        at_maker = {}
    hosts = (host,) if host else ("bedrock",) if "/" in model else (*MAKERS, "bedrock")
    return at_maker | _find(name, hosts)


def _find(name: str, hosts: tuple[str, ...]) -> dict[str, Any]:
    table = models()
    keys = (
        (host, each)
        for each in (name, model_stem(name), name.partition("-preview")[0])
        for host in hosts
    )
    facts = next((table[key] for key in keys if key in table), {})
    return {key: tuple(value) if type(value) is list else value for key, value in facts.items()}


@cache
def models() -> dict[tuple[str, str], dict[str, Any]]:
    """By host and name."""
    import pkgutil  # Slow to load, and a program may name no model.

    rows = json.loads(pkgutil.get_data(__name__, "listed.json") or "")["rows"]
    return {(host, name): facts for host, names, facts in rows for name in names.split()}
