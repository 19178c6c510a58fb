"""Requests in every format, seeded variations of them, and ways to look into what is written."""

import contextlib
import dataclasses
import itertools
import os
import random

from tests.formats import support
from tests.formats.request_bodies import REQUESTS
from tests.frameworks import samples as framework_samples
from tests.library_formats import samples

import contentblocks as cb

EFFORT = int(os.environ.get("EFFORT", "1"))
"""Multiplies the count of seeded cases, for a longer search."""

MODELS = support.MODELS | {"par": None, "ai-sdk": None, "anyllm": "claude-sonnet-4-5"}
MODELS |= dict.fromkeys(framework_samples.BODIES)
BODIES = {format: list(bodies.values()) for format, bodies in REQUESTS.items()}
BODIES |= framework_samples.BODIES
for _format, _body in samples.BODIES:
    BODIES.setdefault(_format, []).append(_body)


def write(conversation, format):
    return cb.write_request(conversation, format, model=MODELS[format], lossy=True)


def varied_bodies(format, count):
    """The samples and then those of `count` mutations that can be read, with their conversations."""
    rng = random.Random(format)
    mutants = (support.mutated(rng.choice(BODIES[format]), rng) for _ in range(count * EFFORT))
    for body in itertools.chain(BODIES[format], mutants):
        with contextlib.suppress(cb.FormatError):
            conversation = cb.read_request(body, format)
            yield body, conversation


def nodes(value, path=""):
    """Each canonical object in `value`, with its JSON Pointer."""
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from nodes(item, f"{path}/{index}")
    elif dataclasses.is_dataclass(value):
        yield path, value
        for field in dataclasses.fields(value):
            yield from nodes(getattr(value, field.name), f"{path}/{field.name}")


def places_of(word, value, above=()):
    """For each string that holds `word`, the (container, key) pairs that lead to it."""
    if isinstance(value, str) and word in value:
        yield above
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places_of(word, item, (*above, (value, key)))


@contextlib.contextmanager
def naming(*case):
    try:
        yield
    except Exception as error:
        error.add_note(f"in the case of {case!r}")
        raise
