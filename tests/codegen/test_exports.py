"""A block is given as Pydantic exports it. The interop tests do the same with Zod."""

import datetime
import enum
import uuid
from typing import Annotated, Any, Literal

import pydantic
import pytest
from tests.codegen.schemas import SCHEMA, message
from tests.model.verdicts import verdict

from contentblocks_codegen import GeneratorError, read_source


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


def test_a_union_of_blocks_is_an_extension(build, write):
    union = pydantic.TypeAdapter(Annotated[Ticket | Thread, pydantic.Field(discriminator="type")])
    cb = build(SCHEMA, write("blocks.json", union.json_schema()))
    blocks = cb.message_from_dict(message("user", TICKET, THREAD)).content_blocks
    assert [type(block) for block in blocks] == [cb.Ticket, cb.Thread]


def test_a_model_with_no_tag_is_told_how_to_get_one(write):
    with pytest.raises(GeneratorError, match=r"source\.json#: .*type: Literal"):
        read_source(SCHEMA, [write("source.json", Source.model_json_schema())])


Secret = Annotated[str, pydantic.Field(json_schema_extra={"x-private": True})]


class Login(pydantic.BaseModel):
    user: str
    key: Secret | None = None


class Vault(pydantic.BaseModel, json_schema_extra={"x-private": True}):
    key: str


def card(annotation, template):
    fields = {"type": (Literal["card"], "card"), "held": (annotation, None)}
    return pydantic.create_model("Card", **fields).model_json_schema() | {"x-render": template}


@pytest.mark.parametrize("held", [Secret | None, list[Secret], dict[str, Secret], Vault | None])
def test_a_private_mark_counts_wherever_an_export_puts_it(write, held):
    with pytest.raises(GeneratorError, match="'held' is private"):
        read_source(SCHEMA, [write("card.json", card(held, "{held}"))])


def test_what_is_private_within_plain_json_cannot_be_shown(write):
    with pytest.raises(GeneratorError, match="would show the private 'key'"):
        read_source(SCHEMA, [write("card.json", card(tuple[Login, int], "{held}"))])


def test_neither_private_nor_unknown_keys_are_rendered(build, write):
    cb = build(SCHEMA, write("card.json", card(list[Login], "{held}")), finished=False)
    data = {"type": "card", "held": [{"user": "a", "key": "x-77", "newer": "x-77"}]}
    assert not cb.is_valid(data, "ContentBlock")
    block = cb.content_block_from_dict(data, unknown="keep")
    assert (cb.render_block(block), block.to_dict()) == ('[{"user":"a"}]', data)


def test_a_model_that_allows_other_keys_stays_open(build, write):
    export = card(str, "{held}") | {"additionalProperties": True}
    cb = build(SCHEMA, write("card.json", export), finished=False)
    assert cb.is_valid({"type": "card", "more": 1}, "ContentBlock")
