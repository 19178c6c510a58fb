"""Stream reading beside the accumulators of the Anthropic and OpenAI SDKs.

An accumulator needs its SDK's event objects. So there are two races: from parsed JSON, where the
SDK builds them as its client does, and from ready objects, which we have to take apart again.
"""

import warnings
from collections.abc import Callable
from functools import partial
from typing import Any

import anthropic
import openai
from anthropic.lib.streaming._messages import accumulate_event
from openai.lib.streaming.chat import ChatCompletionStreamState
from openai.lib.streaming.responses import ResponseStreamState

import contentblocks as cb

from .conversations import Json
from .replies import stream
from .timing import Row, compare, on_each, table
from .traffic import recorded

# By case: the words of the text, and the bytes of the arguments.
_CASES = {"short reply": (20, 40), "2,000 words": (2000, 400), "200 kB of arguments": (5, 200_000)}
_LONGEST_RACE = 10_000


def _accumulate_anthropic(events: list[Any]) -> None:
    snapshot, buffers = None, {}
    for event in events:
        snapshot = accumulate_event(event=event, current_snapshot=snapshot, json_bufs=buffers)


def _accumulate_chat(events: list[Any]) -> None:
    state = ChatCompletionStreamState()
    for event in events:
        state.handle_chunk(event)
    state.get_final_completion()


def _accumulate_responses(events: list[Any]) -> None:
    state = ResponseStreamState(input_tools=openai.omit, text_format=openai.omit)
    for event in events:
        state.handle_event(event)


SDKS: dict[str, tuple[Any, Any, Callable[[list[Any]], None]]] = {
    "anthropic": (anthropic, anthropic.types.RawMessageStreamEvent, _accumulate_anthropic),
    "openai-chat": (openai, openai.types.chat.ChatCompletionChunk, _accumulate_chat),
    "openai-responses": (openai, openai.types.responses.ResponseStreamEvent, _accumulate_responses),
}


def run(seed: int = 0) -> list[Row]:
    warnings.filterwarnings("ignore", "Pydantic serializer warnings")
    rows: list[Row] = []
    for format in SDKS:
        for case, sizes in _CASES.items():
            rows += _race(format, case, [stream(format, *sizes, seed)])
        streams = [row["events"] for row in recorded(format) if "events" in row]
        if streams := [events for events in streams if _both_read(format, events)]:
            rows += _race(format, "recorded streams", streams)
    return rows


def as_objects(format: str, events: list[Json]) -> list[Any]:
    sdk, event_type, _ = SDKS[format]
    build = sdk._models.construct_type
    return [build(type_=event_type, value=event) for event in events if event != {"type": "ping"}]


def _both_read(format: str, events: list[Json]) -> bool:
    try:
        cb.read_stream(events, format)
        SDKS[format][2](as_objects(format, events))
    except Exception:
        return False
    return True


def _race(format: str, case: str, streams: list[list[Json]]) -> list[Row]:
    sdk, _, accumulate = SDKS[format]
    peer = f"{sdk.__name__} SDK"
    objects = [as_objects(format, events) for events in streams]
    read = partial(cb.read_stream, format=format)
    races = {
        "from JSON": (streams, lambda events: accumulate(as_objects(format, events))),
        "from SDK objects": (objects, accumulate),
    }
    rounds = 1 if sum(map(len, streams)) > _LONGEST_RACE else 5
    rows = []
    for name, (given, theirs) in races.items():
        ours, peers = on_each(read, given), {peer: on_each(theirs, given)}
        rows += compare(f"{format} stream {name}", case, ours, peers, rounds)
    return rows


if __name__ == "__main__":
    print(table(run()))
