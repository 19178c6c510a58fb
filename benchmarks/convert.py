"""`convert_request` from provider to provider, and to the same one, beside three converters."""

import json
import logging
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import linguafranca
import llm_rosetta
from llm_transform.registry import translate

import contentblocks as cb

from .conversations import SIZES, Json, conversation
from .timing import Row, compare, on_each
from .traffic import MODELS, recorded

PAIRS = (
    ("anthropic", "openai-chat"),
    ("openai-chat", "anthropic"),
    ("openai-responses", "anthropic"),
    ("openai-chat", "gemini"),
    ("gemini", "openai-chat"),
    ("bedrock", "openai-chat"),
    ("anthropic", "anthropic"),
    ("openai-chat", "openai-chat"),
)
ROSETTA = {
    "anthropic": "anthropic",
    "openai-chat": "openai_chat",
    "openai-responses": "openai_responses",
    "gemini": "google",
}
BABEL = {
    "anthropic": "anthropic-messages",
    "openai-chat": "openai-chat",
    "openai-responses": "openai-responses",
    "gemini": "gemini",
    "bedrock": "bedrock-converse",
}
LINGUAFRANCA = {
    "anthropic": linguafranca.FormatName.ANTHROPIC_MESSAGES,
    "openai-chat": linguafranca.FormatName.OPENAI_CHAT_COMPLETIONS,
    "openai-responses": linguafranca.FormatName.OPEN_RESPONSES,
}

Convert = Callable[[Json], object]


def run(seed: int = 0) -> list[Row]:
    logging.disable(logging.CRITICAL)
    rows: list[Row] = []
    with warnings.catch_warnings(action="ignore"):
        for source, target in PAIRS:
            for size in SIZES:
                body = request(source, size, seed)
                rows += _race(source, target, [body], f"{size:,} messages")
            if bodies := [row["request"] for row in recorded(source)]:
                rows += _race(source, target, bodies, "recorded requests")
    return rows


def request(format: str, size: int, seed: int) -> Json:
    """A seeded agent run as a client of `format` would send it."""
    run = cb.Conversation.from_dict(conversation(size, seed))
    body, _ = cb.write_request(run, format, model=MODELS[format])
    return json.loads(json.dumps(body))


def _race(source: str, target: str, bodies: list[Json], case: str) -> list[Row]:
    """Against the fastest peer. Each is timed on the bodies that it can convert, and so are we."""
    model = None if source == target else MODELS[target]

    def ours(body: Json) -> object:
        return cb.convert_request(body, source, target, model=model, lossy=True)

    rows = []
    for name, convert in peers_for(source, target):
        able = [body for body in bodies if succeeds(convert, body)]
        if len(able) * 2 > len(bodies):
            work = f"{source} to {target}"
            peer = {name: on_each(convert, able)}
            rows += compare(work, case, on_each(ours, able), peer, rounds=5)
    return sorted(rows, key=lambda row: row.ratio or 0)[:1]


def peers_for(source: str, target: str) -> Iterator[tuple[str, Convert]]:
    if source in BABEL and target in BABEL:
        yield "llm-babel", partial(translate, BABEL[source], BABEL[target])
    if source in ROSETTA and target in ROSETTA:
        names: Any = {"source_provider": ROSETTA[source], "target_provider": ROSETTA[target]}
        yield "llm-rosetta", partial(llm_rosetta.convert, **names, force_conversion=True)
    # For one format to itself, linguafranca builds no neutral form, so that is not the same job.
    if source in LINGUAFRANCA and target in LINGUAFRANCA and source != target:
        names = {"source_format": LINGUAFRANCA[source], "target_format": LINGUAFRANCA[target]}
        yield "linguafranca", partial(linguafranca.convert_request_json, **names)


def succeeds(convert: Convert, body: Json) -> bool:
    try:
        convert(body)
    except Exception:
        return False
    return True
