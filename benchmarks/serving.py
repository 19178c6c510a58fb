"""Converting replies and streams for a client of another format, beside three converters."""

import json
import logging
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import linguafranca
from llm_rosetta.pipeline import ConversionPipeline
from llm_transform.registry import translate_response, translate_stream

import contentblocks as cb

from .conversations import Json
from .convert import BABEL, LINGUAFRANCA, ROSETTA, succeeds
from .replies import stream
from .streams import SDKS, as_objects
from .timing import Row, best_times, compare, growth, on_each, table
from .traffic import MODELS, recorded

PAIRS = (
    ("openai-chat", "anthropic"),
    ("anthropic", "openai-chat"),
    ("openai-responses", "anthropic"),
    ("anthropic", "openai-responses"),
    ("openai-chat", "openai-responses"),
    ("gemini", "anthropic"),
)
_ENVELOPE = {"id": "r", "model": "m", "created": 1}

Convert = Callable[[Any], Any]


def run(seed: int = 0) -> list[Row]:
    logging.disable(logging.CRITICAL)
    rows: list[Row] = []
    with warnings.catch_warnings(action="ignore"):
        for source, target in PAIRS:
            exchanges = [row for row in recorded(source) if succeeds(partial(_read, source), row)]
            streams = [row["events"] for row in exchanges if "events" in row]
            for case, words in (("short reply", 20), ("2,000 words", 2000)):
                rows += _race_streams(source, target, case, [_complete(source, words, seed)])
            rows += _race_streams(source, target, "recorded", streams) if streams else []
            rows += _shares_right(source, target, streams) if streams else []
            reply = cb.read_stream(stream(source, 200, 40, seed), source)
            rows += _race_replies(
                source, target, "200 words", [cb.write_response(reply, source)[0]]
            )
            bodies = [row["response"] for row in exchanges if "events" not in row]
            rows += _race_replies(source, target, "recorded", bodies) if bodies else []
    for name, size in (("whole", None), ("in chunks of 100 bytes", 100)):
        works = [partial(_relay, _raw(count, size, seed)) for count in (20_000, 200_000)]
        rows += growth(f"bytes to bytes, {name}", "200 kB of arguments", *works)
    return rows


def _read(source: str, row: Json) -> cb.Response:
    if "events" in row:
        return cb.read_stream(row["events"], source)
    return cb.read_response(row["response"], source)


def _convert(source: str, target: str, events: list[Any]) -> list[Json]:
    converter, converted = cb.StreamConverter(source, target, lossy=True), []
    for event in events:
        converted += converter.feed(event)
    return converted + converter.finish()


def _complete(format: str, words: int, seed: int) -> list[Json]:
    """A seeded stream with every field that the strictest peer asks for."""
    other = "anthropic" if format == "openai-chat" else "openai-chat"
    events: list[Json] = json.loads(
        json.dumps(_convert(other, format, stream(other, words, 40, seed)))
    )
    return events


def _raw(argument_bytes: int, size: int | None, seed: int) -> list[bytes]:
    events = stream("openai-chat", 5, argument_bytes, seed)
    data = b"".join(cb.encode_event(event, "openai-chat") for event in events)
    return [data[at : at + size] for at in range(0, len(data), size)] if size else [data]


def _relay(chunks: list[bytes]) -> None:
    for event in _convert("openai-chat", "anthropic", chunks):
        cb.encode_event(event, "anthropic")


def _stream_peers(source: str, target: str) -> Iterator[tuple[str, Convert]]:
    if source in LINGUAFRANCA and target in LINGUAFRANCA:
        names = {"source_format": LINGUAFRANCA[source], "target_format": LINGUAFRANCA[target]}
        convert = partial(linguafranca.convert_response_stream_json, **names)
        yield "linguafranca", lambda events: list(convert(events))
    yield "llm-babel", partial(translate_stream, BABEL[source], BABEL[target], envelope=_ENVELOPE)
    pipeline = ConversionPipeline(ROSETTA[target], ROSETTA[source])
    asked = cb.Conversation([cb.UserMessage([cb.TextBlock("Hi")])])
    pipeline.convert_request(cb.write_request(asked, target, model=MODELS[target])[0])

    def rosetta(events: list[Json]) -> list[Json]:
        processor = pipeline.create_stream_processor()
        return [each for event in events for each in processor.process_chunk(event)]

    yield "llm-rosetta", rosetta


def _race_streams(source: str, target: str, case: str, streams: list[Any]) -> Iterator[Row]:
    """Per event of the source. Each peer is timed on the streams that it converts, and so are we."""
    for name, convert in _stream_peers(source, target):
        if able := [events for events in streams if succeeds(convert, events)]:
            ours = on_each(partial(_convert, source, target), able)
            times = best_times({"": ours, name: on_each(convert, able)}, rounds=5)
            mine, theirs = (times[each] / sum(map(len, able)) for each in ("", name))
            work = f"{source} to {target}, an event"
            yield Row(work, case, mine, name, theirs)


def _shares_right(source: str, target: str, streams: list[Any]) -> Iterator[Row]:
    """Of the recorded streams that end well, those that the target's SDK reads with all their words."""
    replies = [(events, cb.read_stream(events, source)) for events in streams]
    wanted = [(e, _gist(r)) for e, r in replies if r.finish_reason in ("stop", "tool_use")]

    def is_right(convert: Convert, events: list[Json], gist: Any) -> bool:
        try:
            converted = json.loads(json.dumps(convert(events), default=_plain))
            SDKS[target][2](as_objects(target, converted))
            return bool(_gist(cb.read_stream(converted, target)) == gist)
        except Exception:
            return False

    contenders = {"ours": partial(_convert, source, target), **dict(_stream_peers(source, target))}
    for name, convert in contenders.items():
        share = 100 * sum(is_right(convert, *each) for each in wanted) / len(wanted)
        yield Row(
            f"{source} to {target}, of {len(wanted)} recorded streams",
            f"right: {name}",
            share,
            unit="%",
        )


def _plain(number: Any) -> Any:
    """llm-babel keeps a number's spelling in an object of its own."""
    return json.loads(number.token)


def _gist(reply: cb.Response) -> Any:
    calls = [(call.name, call.arguments) for call in reply.message.tool_calls]
    return "".join(cb.text_of_message(reply.message).split()), calls, reply.finish_reason


def _race_replies(source: str, target: str, case: str, bodies: list[Json]) -> Iterator[Row]:
    def ours(body: Json) -> object:
        return cb.write_response(cb.read_response(body, source), target, lossy=True)

    peers = {"llm-babel": partial(translate_response, BABEL[source], BABEL[target])}
    if source in LINGUAFRANCA and target in LINGUAFRANCA:
        names = {"source_format": LINGUAFRANCA[source], "target_format": LINGUAFRANCA[target]}
        peers["linguafranca"] = partial(linguafranca.convert_response_json, **names)
    for name, convert in peers.items():
        if able := [body for body in bodies if succeeds(convert, body)]:
            work, peer = f"{source} to {target}, whole replies", {name: on_each(convert, able)}
            yield from compare(work, case, on_each(ours, able), peer, rounds=5)


if __name__ == "__main__":
    print(table(run()))
