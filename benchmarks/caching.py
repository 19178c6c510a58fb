"""Prompt caching: simulated input costs, the planner's speed and the token estimate's error."""

import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import contentblocks as cb
from contentblocks.caching.prompt import read_prompt
from contentblocks.formats.registry import target_of

from .caching_runs import FIXED, FORMAT, MODEL, SCENARIOS, Request, requests_of
from .conversations import conversation
from .timing import Row, compare, table
from .traffic import TRAFFIC, recorded

_MAKERS = {"claude": "Claude", "gemini": "Gemini", "gpt": "GPT"}
_CHEAPEST_WRITE = 1.25
_PLAIN = (cb.TextBlock, cb.ToolUseBlock, cb.ToolResultBlock, cb.ReasoningBlock, cb.FunctionTool)


def run(seed: int = 0) -> list[Row]:
    history = cb.Conversation.from_dict(conversation(10_000, seed))
    rows = []
    for format, model in (("anthropic", None), ("openai-responses", "gpt-5.6")):
        planned = cb.apply_breakpoints(history, format, model=model)
        write = {"write_request": partial(cb.write_request, planned, format, model=model)}
        for work in (cb.plan_breakpoints, cb.apply_breakpoints):
            call, case = partial(work, planned, format, model=model), f"10,000 messages, {format}"
            rows += compare(work.__name__, case, call, write, {"write_request": 1}, rounds=5)
    return rows


def costs(scenario: str, seed: int = 0) -> dict[str, float]:
    """Each strategy's input cost, as a share of that with no caching.

    A fixed strategy is given whichever lifetime suits it better.
    """
    requests, pause = requests_of(scenario, seed), SCENARIOS[scenario][1]
    times = [request.time for request in requests]

    def share(mark: Callable[[cb.Conversation], cb.Conversation]) -> float:
        return cb.price_run([mark(sent) for _, sent in requests], FORMAT, times=times).ratio

    shares = {
        name: min(share(partial(mark, ttl=ttl)) for ttl in ("5m", "1h"))
        for name, mark in FIXED.items()
    }
    ours = share(partial(cb.apply_breakpoints, format=FORMAT, pause=pause))
    return shares | {"Ours": ours, "Floor": _floor(requests)}


def _floor(requests: list[Request]) -> float:
    """Each token is written once and then read, with no expiry, lookback or limit."""
    target = target_of(FORMAT, MODEL, None)
    seen: set[int] = set()
    cost = tokens = 0.0
    for request in requests:
        prompt = read_prompt(request.conversation, target)
        read = max((piece.end for piece in prompt.pieces if piece.key in seen), default=0)
        cost += read * target.facts.cache_read_price + (prompt.tokens - read) * _CHEAPEST_WRITE
        tokens += prompt.tokens
        seen.update(piece.key for piece in prompt.pieces)
    return cost / tokens


def cost_table() -> str:
    columns = [*FIXED, "Ours", "Floor"]
    lines = [f"| Run | {' | '.join(columns)} |", "|---" * (len(columns) + 1) + "|"]
    for scenario in SCENARIOS:
        shares = " | ".join(f"{share:.1%}" for share in costs(scenario).values())
        lines.append(f"| {scenario} | {shares} |")
    return "\n".join(lines)


def error_table() -> str:
    errors = defaultdict(list)
    for format in ("anthropic", "bedrock", "openai-chat", "openai-responses", "gemini"):
        for kind, estimate, billed in _estimates(format):
            errors[kind].append(abs(estimate - billed) / billed)
    lines = ["| Requests | Count | Median error | 90th percentile |", "|---" * 4 + "|"]
    for kind, found in sorted(errors.items()):
        median, high = statistics.median(found), statistics.quantiles(found, n=10)[-1]
        lines.append(f"| {kind} | {len(found)} | {median:.0%} | {high:.0%} |")
    return "\n".join(lines)


def _estimates(format: str) -> Iterator[tuple[str, int, int]]:
    for row in recorded(format):
        billed = _billed(row, format)
        # No model caches so short a prompt, and a trimmed one is not what was billed.
        if billed >= 512 and not row.get("trimmed"):
            request = cb.read_request(row["request"], format, model=row["model"])
            report = cb.price_run([request], format).reports[0]
            if report.cause != "server-history":
                yield _kind(request, row["model"]), report.input_tokens, billed


def _billed(row: dict[str, Any], format: str) -> int:
    try:
        if "events" in row:
            usage = cb.read_stream(row["events"], format, candidate=0).usage
        else:
            usage = cb.read_response(row["response"], format, candidate=0).usage
    except (cb.FormatError, cb.ProviderError):
        return 0
    return (usage and usage.input_tokens) or 0


def _kind(request: cb.Conversation, model: str) -> str:
    nodes = [*(request.tools or ()), *(b for m in request.messages for b in m.content_blocks)]
    if not all(isinstance(node, _PLAIN) for node in nodes):
        return "with media or a provider's own tools"
    whose = _MAKERS.get(cb.model_facts(model).family or "", "other models")
    return f"text and function tools, {whose}"


if __name__ == "__main__":
    print(cost_table(), table(run()), sep="\n\n")
    print("\n" + error_table() if TRAFFIC.exists() else "\nNo recorded traffic to compare with.")
