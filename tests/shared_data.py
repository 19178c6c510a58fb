"""Access to the outside data in `../shared`. A test that needs it skips when it is not there."""

import functools
import gzip
import json
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
PROVIDERS = ("anthropic", "openai-chat", "openai-responses", "gemini", "bedrock", "ollama")


def shared(relative):
    path = SHARED / relative
    if not path.exists():
        pytest.skip(f"needs the outside data at ../shared/{relative}")
    return path


@functools.cache
def exchanges(format):
    """The recorded exchanges that the provider accepted. Tests must not change them."""
    with gzip.open(shared(f"data/traffic/{format}.jsonl.gz"), "rt", encoding="utf-8") as lines:
        return [row for row in map(json.loads, lines) if row["status"] == 200]
