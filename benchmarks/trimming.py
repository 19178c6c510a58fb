"""What a run costs that is trimmed from its whole history on every turn."""

import statistics
from itertools import pairwise

import contentblocks as cb

from .conversations import Run, conversation

_FORMAT, _TURNS = "anthropic", 150
_BUDGETS_IN_A_RUN = 7


def trimmed_run(seed: int = 0, is_one_loop: bool = False) -> tuple[float, float, int]:
    """Its input cost as a share of that without caching, the share of the budget used, and its cuts."""
    data, run = conversation(2 * _TURNS, seed), Run(seed)
    if is_one_loop:
        data["messages"][2:] = [message for _ in range(_TURNS - 1) for message in run.tool_round()]
    whole = cb.Conversation.from_dict(data)
    budget = cb.count_tokens(whole, _FORMAT) // _BUDGETS_IN_A_RUN
    ends = [at + 1 for at, message in enumerate(whole.messages) if message.role in ("user", "tool")]
    prefixes = (cb.Conversation(whole.messages[:end], whole.tools, whole.settings) for end in ends)
    trimmed = [cb.trim(prefix, budget, _FORMAT)[0] for prefix in prefixes]
    cost = cb.price_run([cb.apply_breakpoints(each, _FORMAT) for each in trimmed], _FORMAT).ratio
    use = statistics.mean(cb.count_tokens(each, _FORMAT) for each in trimmed) / budget
    cuts = sum(new.messages[: len(old.messages)] != old.messages for old, new in pairwise(trimmed))
    return cost, use, cuts


if __name__ == "__main__":
    print("| Run | Cost | Budget in use | Cuts |\n|---|---|---|---|")
    for name, is_one_loop in (("turns and tool rounds", False), ("one tool loop", True)):
        cost, use, cuts = map(
            statistics.mean,
            zip(*(trimmed_run(s, is_one_loop) for s in range(100, 105)), strict=True),
        )
        print(f"| {name} | {cost:.0%} | {use:.0%} | {cuts:.0f} |")
