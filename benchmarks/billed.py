"""The token estimate beside what providers billed for the recorded requests."""

import statistics
import zlib
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import contentblocks as cb
from contentblocks.formats.registry import load_format

from .traffic import recorded

_MAKERS = {"claude": "Claude", "gemini": "Gemini", "gpt": "GPT"}
_PLAIN = (cb.TextBlock, cb.ToolUseBlock, cb.ToolResultBlock, cb.ReasoningBlock, cb.FunctionTool)
_LEAST_CACHED = 512


class Billed(NamedTuple):
    request: cb.Conversation
    format: str
    tokens: int

    @property
    def is_plain(self) -> bool:
        blocks = [block for _, block in cb.walk(self.request)]
        return all(isinstance(node, _PLAIN) for node in (*(self.request.tools or ()), *blocks))


def billed_requests(for_tuning: bool) -> Iterator[Billed]:
    """Half of the cassettes. The exchanges of one are alike, so they stay together."""
    for format in ("anthropic", "bedrock", "openai-chat", "openai-responses", "gemini"):
        on_server = set(load_format(format).caching.server_history)  # type: ignore[union-attr]
        for row in recorded(format):
            is_whole = not row.get("trimmed") and not any(map(row["request"].get, on_server))
            if is_whole and (zlib.crc32(row["path"].encode()) % 2 == 0) == for_tuning:
                request = cb.read_request(row["request"], format, model=row["model"])
                if tokens := _input_tokens(row, format):
                    yield Billed(request, format, tokens)


def _input_tokens(row: dict[str, Any], format: str) -> int:
    try:
        if "events" in row:
            usage = cb.read_stream(row["events"], format, candidate=0).usage
        else:
            usage = cb.read_response(row["response"], format, candidate=0).usage
    except (cb.FormatError, cb.ProviderError):
        return 0
    return (usage and usage.input_tokens) or 0


def error_table(for_tuning: bool = False) -> str:
    errors = defaultdict(list)
    for each in billed_requests(for_tuning):
        assert each.request.settings
        maker = _MAKERS.get(
            cb.model_facts(each.request.settings.model).family or "", "other models"
        )
        kind = (
            f"text and function tools, {maker}"
            if each.is_plain
            else "with media or a provider's own tools"
        )
        error = abs(cb.count_tokens(each.request, each.format) - each.tokens) / each.tokens
        errors[kind].append((error, each.tokens))
    lines = [
        "| Requests | Count | Median error | 90th percentile | Of 512 tokens or more | Their median |",
        "|---" * 6 + "|",
    ]
    for kind, found in sorted(errors.items()):
        every, long = [e for e, _ in found], [e for e, tokens in found if tokens >= _LEAST_CACHED]
        high = statistics.quantiles(every, n=10)[-1]
        cells = [
            len(every),
            f"{statistics.median(every):.1%}",
            f"{high:.0%}",
            len(long),
            f"{statistics.median(long):.1%}",
        ]
        lines.append(f"| {kind} | {' | '.join(map(str, cells))} |")
    return "\n".join(lines)


if __name__ == "__main__":
    print(error_table())
