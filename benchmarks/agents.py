"""What a long run costs: `History` beside a converter, and `trim` beside LangChain's."""

import json
import logging
import time
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from langchain_core.messages import convert_to_messages, trim_messages

import contentblocks as cb

from .conversations import Json, conversation
from .convert import peers_for
from .timing import Row, best_times, compare, traced_bytes
from .traffic import MODELS

_TURNS = (200, 2000)
_PAIRS = (("anthropic", "openai-chat"), ("openai-chat", "anthropic"))
_SAMPLED_TURNS = 20


def run(seed: int = 0) -> list[Row]:
    logging.disable(logging.CRITICAL)
    with warnings.catch_warnings(action="ignore"):
        rows = [row for pair in _PAIRS for turns in _TURNS for row in _race_run(*pair, turns, seed)]
    for size in (200, 10_000):
        rows += _race_trims(
            cb.Conversation.from_dict(conversation(size, seed)), f"{size:,} messages"
        )
    return rows


def _grown(whole: cb.Conversation, format: str) -> cb.History:
    history = cb.History(cb.Conversation([], whole.tools, whole.settings))
    for message in whole.messages:
        history.append(message)
        if message.role in ("user", "tool"):
            history.write(format, model=MODELS[format], cache="5m", lossy=True)
    return history


def _race_run(source: str, target: str, turns: int, seed: int) -> Iterator[Row]:
    """The peer's time is that of evenly spaced turns, scaled up. It plans no cache marks."""
    data = conversation(2 * turns, seed)
    whole = cb.Conversation.from_dict(data)
    ends = [at + 1 for at, message in enumerate(whole.messages) if message.role in ("user", "tool")]
    every = len(ends) // _SAMPLED_TURNS
    prefixes = [
        cb.Conversation(whole.messages[:end], whole.tools, whole.settings)
        for end in ends[every // 2 :: every]
    ]
    bodies = [cb.write_request(each, source, model=MODELS[source])[0] for each in prefixes]

    def theirs(convert: Callable[[Json], Any]) -> None:
        for body in bodies:
            converted = convert(body)
            json.dumps(getattr(converted, "value", converted), default=lambda number: 0).encode()

    peers = {name: partial(theirs, convert) for name, convert in peers_for(source, target)}
    times = best_times({"": partial(_grown, whole, target), **peers}, rounds=3)
    peer, work, case = (
        min(peers, key=times.__getitem__),
        f"a run written for {target}",
        f"{turns:,} turns",
    )
    yield Row(work, case, times[""], peer, times[peer] * len(ends) / len(bodies))
    stored = whole.to_json()
    held, _ = traced_bytes(lambda: _grown(cb.Conversation.from_json(stored), target))
    unwritten, _ = traced_bytes(lambda: cb.History(cb.Conversation.from_json(stored)))
    for name, size in (("in all", held), ("for the target", held - unwritten)):
        yield Row(
            f"{work}: memory {name}, over the stored size", case, size / len(stored), unit="x"
        )


def _race_trims(whole: cb.Conversation, case: str) -> Iterator[Row]:
    format, model = "openai-chat", MODELS["openai-chat"]
    budget = cb.count_tokens(whole, format, model=model) // 2
    messages = convert_to_messages(cb.write_request(whole, format, model=model)[0]["messages"])
    options: Any = {"token_counter": "approximate", "include_system": True, "start_on": "human"}
    peer = {"LangChain": partial(trim_messages, messages, max_tokens=budget, **options)}
    yield from compare(
        "trim",
        case,
        partial(cb.trim, whole, budget, format, model=model),
        peer,
        5,
    )
    yield from compare(
        "count_tokens", case, partial(cb.count_tokens, whole, format, model=model), {}, 5
    )
    yield from compare("map_text", case, partial(cb.map_text, whole, str.upper), {}, 5)

    def last_turn() -> float:
        """As in a run, the history has been counted up to the turn that takes it over its budget."""
        history = cb.History(cb.Conversation(whole.messages[:-2], whole.tools, whole.settings))
        history.count_tokens(format, model=model)
        start = time.process_time()
        for message in whole.messages[-2:]:
            history.append(message)
        history.trim(budget, format, model=model)
        return time.process_time() - start

    ours, theirs = min(last_turn() for _ in range(9)), best_times(peer, 5)["LangChain"]
    yield Row("History.trim, on a turn that cuts", case, ours, "LangChain", theirs)
