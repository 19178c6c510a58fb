"""The recorded exchanges in `../shared`, where they are there, and a model for each format."""

import gzip
import json
from pathlib import Path

from .conversations import Json

TRAFFIC = Path(__file__).parent.parent.parent / "shared" / "data" / "traffic"
MODELS = {
    "anthropic": "claude-sonnet-4-5",
    "openai-chat": "gpt-4.1",
    "openai-responses": "gpt-5",
    "gemini": "gemini-3-flash-preview",
    "bedrock": "us.anthropic.claude-sonnet-4-5-20250929-v1:0",
    "ollama": "llama3.2",
}


def recorded(format: str) -> list[Json]:
    """The accepted exchanges of `format`; none where the outside data is absent."""
    path = TRAFFIC / f"{format}.jsonl.gz"
    if not path.exists():
        return []
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [row for row in map(json.loads, lines) if row["status"] == 200]
