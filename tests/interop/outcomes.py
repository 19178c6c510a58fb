"""Prints what the library makes of seeded, damaged bodies, so that two builds can be compared.

Compiled code checks its annotations as it runs, and one that is not true shows here.
"""

import hashlib
import json
import random
from functools import partial

from benchmarks.conversations import conversation
from benchmarks.replies import stream
from benchmarks.traffic import MODELS

import contentblocks as cb

ODD_VALUES = '[null, true, 0, -1, 1.0, 1e30, "", "x", "\\ud800", [], [1], [{}], {}, {"type": []}]'


def places_in(value):
    keys = value if type(value) is dict else range(len(value)) if type(value) is list else ()
    for key in keys:
        yield value, key
        yield from places_in(value[key])


def damaged(body, rng):
    copy = json.loads(json.dumps(body))
    holder, key = rng.choice(list(places_in(copy)))
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(json.loads(ODD_VALUES))
    return copy


def show(call, *arguments):
    try:
        print(hashlib.sha256(ascii(call(*arguments)).encode()).hexdigest()[:12])
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))


def main():
    rng = random.Random(0)
    whole = cb.Conversation.from_dict(conversation(12, 0))
    whole.settings.temperature, whole.settings.reasoning_effort = 1, "low"
    for source in cb.FORMATS:
        body, _ = cb.write_request(whole, source, model=MODELS.get(source), lossy=True)
        for _ in range(300):
            given, target = damaged(body, rng), rng.choice(cb.FORMATS)
            show(cb.read_request, given, source)
            convert = partial(cb.convert_request, model=MODELS.get(target), lossy=True)
            show(convert, given, source, target)
    for format in ("anthropic", "openai-chat", "openai-responses", "gemini", "bedrock", "ollama"):
        events = stream(format, 8, 40, 0)
        for _ in range(300):
            show(cb.read_stream, damaged(events, rng), format)


if __name__ == "__main__":
    main()
