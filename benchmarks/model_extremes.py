"""The generated package on invalid data and a 20 MB image, its helpers, and how all these grow."""

import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

import pydantic

import contentblocks_model as model

from .conversations import Json, conversation
from .model import MAIN_PEERS, RUST_VALIDATOR, Jobs, our_jobs, speed
from .model_peers import PydanticConversation
from .timing import Row, compare, growth, table

_IMAGE_BYTES = 20_000_000
_LONG_RUN = 10_000


def run(seed: int = 0) -> list[Row]:
    def on_a_run(messages: int) -> Jobs:
        data = conversation(messages, seed)
        listing = partial(model.list_errors, _spoilt(data, messages))
        return our_jobs(data) | _helpers(data) | {"list_errors, all messages wrong": listing}

    def on_an_image(size: int) -> Jobs:
        return our_jobs(_picture(size, seed)) | _bytes_jobs(size, seed)

    return [
        *(row for size in (5, 200) for row in _invalid(conversation(size, seed))),
        *speed(_picture(_IMAGE_BYTES, seed), "20 MB image", MAIN_PEERS),
        *_growth(on_a_run, _LONG_RUN, f"{_LONG_RUN:,} messages"),
        *_growth(on_an_image, _IMAGE_BYTES, "20 MB image"),
    ]


def _spoilt(data: Json, count: int) -> Json:
    """A copy whose last `count` messages each have a misspelt key in a block."""
    copy = model.Conversation.from_dict(data).to_dict()
    for message in copy["messages"][-count:]:
        message["content_blocks"][-1]["cache_contrl"] = {"type": "ephemeral"}
    return copy


def _invalid(valid: Json) -> Iterator[Row]:
    data, case = _spoilt(valid, 1), f"{len(valid['messages'])} messages, the last one wrong"
    assert not model.is_valid(data) and not RUST_VALIDATOR.is_valid(data)

    def refuse(check: Callable[[Json], object]) -> None:
        with suppress(ValueError):
            check(data)

    def pydantic_errors() -> object:
        try:
            return PydanticConversation.model_validate(data)
        except pydantic.ValidationError as error:
            return error.errors()

    verdicts = {"jsonschema-rs": partial(RUST_VALIDATOR.is_valid, data)}
    yield from compare("is_valid", case, partial(model.is_valid, data), verdicts)
    first = {"jsonschema-rs": partial(refuse, RUST_VALIDATOR.validate)}
    yield from compare("validate", case, partial(refuse, model.validate), first)
    every = {
        "jsonschema-rs": lambda: list(RUST_VALIDATOR.iter_errors(data)),
        "Pydantic": pydantic_errors,
    }
    yield from compare("list_errors", case, partial(model.list_errors, data), every)


def _helpers(data: Json) -> Jobs:
    """Each helper, called on every message or block."""
    messages = model.Conversation.from_dict(data).messages
    blocks = [block for message in messages for block in message.content_blocks]
    visitor = model.BlockVisitor()
    return {
        "text_of_message": lambda: [model.text_of_message(each) for each in messages],
        "mark_message": lambda: [model.mark_message(each, "1h") for each in messages],
        "tool_calls": lambda: [each.tool_calls for each in messages],
        "as_text": lambda: [each.as_text() for each in blocks],
        "str(block)": lambda: [str(each) for each in blocks],
        "BlockVisitor.visit": lambda: [visitor.visit(each) for each in blocks],
    }


def _picture(size: int, seed: int) -> Json:
    image = model.ImageBlock.from_bytes(random.Random(seed).randbytes(size), "image/png")
    return model.Conversation([model.UserMessage([image])]).to_dict()


def _bytes_jobs(size: int, seed: int) -> Jobs:
    from_bytes = partial(model.Base64Source.from_bytes, random.Random(seed).randbytes(size))
    return {"from_bytes": from_bytes, "to_bytes": from_bytes().to_bytes}


def _growth(jobs: Callable[[int], Jobs], size: int, case: str) -> Iterator[Row]:
    tenths = jobs(size // 10)
    for work, whole in jobs(size).items():
        yield from growth(work, case, tenths[work], whole)


if __name__ == "__main__":
    print(table(run()))
