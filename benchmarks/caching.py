"""Prompt caching: simulated input costs and the planner's speed."""

from collections.abc import Callable
from functools import partial

import contentblocks as cb
from contentblocks.caching.prompt import read_prompt
from contentblocks.formats.registry import target_of

from .caching_runs import FIXED, FORMAT, MODEL, SCENARIOS, Request, requests_of
from .conversations import conversation
from .timing import Row, compare, table

_CHEAPEST_WRITE = 1.25


def run(seed: int = 0) -> list[Row]:
    history = cb.Conversation.from_dict(conversation(10_000, seed))
    rows = []
    for format, model in (("anthropic", None), ("openai-responses", "gpt-5.6")):
        planned = cb.apply_breakpoints(history, format, model=model)
        write = {"write_request": partial(cb.write_request, planned, format, model=model)}
        for work in (cb.plan_breakpoints, cb.apply_breakpoints):
            call, case = partial(work, planned, format, model=model), f"10,000 messages, {format}"
            rows += compare(work.__name__, case, call, write, rounds=5)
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


if __name__ == "__main__":
    print(cost_table(), table(run()), sep="\n\n")
