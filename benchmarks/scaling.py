"""Each library call that has no peer, and how its time and memory grow at ten times the size."""

import base64
import random
from collections.abc import Callable, Iterator
from functools import partial

import contentblocks as cb

from .conversations import conversation
from .replies import stream
from .timing import Row, Work, best_times, growth, on_each, table
from .traffic import MODELS, recorded

_MESSAGES = 1000
_IMAGE_BYTES = 2_000_000
_ARGUMENT_BYTES = 20_000
_PNG = b"\x89PNG\r\n\x1a\n"

Job = Callable[[int], Work]
"""Makes the work for a scale of 1 or 10."""


def run(seed: int = 0) -> list[Row]:
    rows = []
    for work, case, job in _jobs(seed):
        rows += growth(work, case, job(1), job(10))
    for format in MODELS:
        if replies := [row["response"] for row in recorded(format) if _has_one_reply(row, format)]:
            every = on_each(partial(cb.read_response, format=format), replies)
            mean = best_times({"": every}, rounds=3)[""] / len(replies)
            rows.append(Row(f"read_response {format}", "a recorded reply, mean", mean))
    return rows


def _jobs(seed: int) -> Iterator[tuple[str, str, Job]]:
    def history(scale: int) -> cb.Conversation:
        return cb.Conversation.from_dict(conversation(_MESSAGES * scale, seed))

    def picture(scale: int) -> cb.Conversation:
        data = base64.b64encode(_PNG + random.Random(seed).randbytes(_IMAGE_BYTES * scale))
        return cb.Conversation([cb.UserMessage([cb.ImageBlock(cb.Base64Source(data.decode()))])])

    long_run = f"{_MESSAGES * 10:,} messages"
    for format in cb.FORMATS:
        for case, make in ((long_run, history), ("20 MB image", picture)):
            yield f"write_request {format}", case, partial(_writing, make, format)
            yield f"read_request {format}", case, partial(_reading, make, format)
    for format in MODELS:
        yield f"read_stream {format}", "200 kB of arguments", partial(_streaming, format, seed)
    for call in (cb.check, cb.repair, cb.plan_breakpoints, cb.apply_breakpoints):
        yield call.__name__, long_run, lambda n, call=call: partial(call, history(n), "anthropic")
    yield "migrate", long_run, lambda scale: partial(cb.migrate, history(scale).to_dict())

    def explaining(scale: int) -> Work:
        planned = cb.apply_breakpoints(history(scale), "anthropic")
        return partial(
            cb.explain_cache, planned, cb.Conversation.from_json(planned.to_json()), "anthropic"
        )

    yield "explain_cache", long_run, explaining


def _writing(make: Callable[[int], cb.Conversation], format: str, scale: int) -> Work:
    model = MODELS.get(format)
    return partial(cb.write_request, make(scale), format, model=model, lossy=True)


def _reading(make: Callable[[int], cb.Conversation], format: str, scale: int) -> Work:
    body, _ = _writing(make, format, scale)()
    return partial(cb.read_request, body, format)


def _streaming(format: str, seed: int, scale: int) -> Work:
    return partial(cb.read_stream, stream(format, 5, _ARGUMENT_BYTES * scale, seed), format)


def _has_one_reply(row: dict, format: str) -> bool:
    try:
        return "response" in row and bool(cb.read_response(row["response"], format))
    except (cb.FormatError, cb.ProviderError):
        return False


if __name__ == "__main__":
    print(table(run()))
