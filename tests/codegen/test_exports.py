"""A block is given as Pydantic exports it. The interop tests do the same with Zod."""

import datetime
import enum
import uuid
from typing import Annotated, Any, Literal

import pydantic
import pytest
from tests.model.verdicts import verdict
from tests.shared_data import ROOT

from contentblocks_codegen import GeneratorError, read_source

SCHEMA = ROOT / "schema/contentblocks.schema.json"


class Priority(enum.StrEnum):
    LOW = "low"
    HIGH = "high"


class Source(pydantic.BaseModel):
    """It has the name of one of our own types."""

    url: pydantic.HttpUrl


class Ticket(pydantic.BaseModel):
    model_config = {"json_schema_extra": {"x-roles": ["user"], "x-render": "Ticket: {title}"}}

    type: Literal["ticket"] = "ticket"
    title: str = pydantic.Field(max_length=20)
    id: uuid.UUID
    opened: datetime.datetime | None = None
    priority: Priority = Priority.LOW
    source: Source | None = None
    labels: set[str] = set()
    place: tuple[float, float] | None = None
    counts: dict[Priority, int] = {}
    size: int | float | str = 0


class Thread(pydantic.BaseModel, extra="forbid"):
    type: Literal["thread"]
    priority: Priority
    replies: list["Thread"] = []
    metadata: dict[str, Any] | None = None


TICKET = Ticket(
    title="Jam",
    id=uuid.UUID(int=7),
    source=Source(url="https://example.com"),
    labels={"hw"},
    place=(1, 2),
    counts={Priority.LOW: 1},
).model_dump(mode="json")
THREAD = {"type": "thread", "priority": "low", "replies": [{"type": "thread", "priority": "high"}]}


def message(role, *blocks):
    return {"role": role, "content_blocks": list(blocks)}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("mode", ["validation", "serialization"])
def test_each_export_is_an_extension(build, write, mode):
    files = [
        write(f"{each.__name__}.json", each.model_json_schema(mode=mode))
        for each in (Ticket, Thread)
    ]
    cb = build(SCHEMA, *files)
    assert verdict(cb, "Message", message("user", TICKET | {"metadata": {"a": 1}}, THREAD))
    ticket, thread = cb.message_from_dict(message("user", TICKET, THREAD)).content_blocks
    assert ticket.source == cb.TicketSource("https://example.com/")
    assert (cb.render_block(ticket), thread.replies) == ("Ticket: Jam", [cb.Thread("high")])
    assert verdict(cb, "Message", message("system", THREAD))
    assert not verdict(cb, "Message", message("system", TICKET))
    for wrong in (
        {"labels": ["a", "a"]},
        {"place": [1]},
        {"counts": {"mid": 1}},
        {"title": "x" * 21},
    ):
        assert not verdict(cb, "Message", message("user", TICKET | wrong))


def test_so_is_a_union_of_blocks(build, write):
    union = pydantic.TypeAdapter(Annotated[Ticket | Thread, pydantic.Field(discriminator="type")])
    cb = build(SCHEMA, write("blocks.json", union.json_schema()))
    blocks = cb.message_from_dict(message("user", TICKET, THREAD)).content_blocks
    assert [type(block) for block in blocks] == [cb.Ticket, cb.Thread]


def test_a_model_with_no_tag_is_told_how_to_get_one(write):
    with pytest.raises(GeneratorError, match=r"source\.json#: .*type: Literal"):
        read_source(SCHEMA, [write("source.json", Source.model_json_schema())])
