# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Gives a dataclass its slots, and lists its tags among its fields."""

import dataclasses
from operator import attrgetter
from typing import Any, TypeVar

_Class = TypeVar("_Class", bound=type[Any])


def slotted(class_: _Class) -> _Class:
    """As `dataclass(slots=True)`, except that all keyword-only fields share the slot `_added`.

    Most objects have none of them. A slot for each would take an eighth more memory and time.
    """
    fields = {each.name: each for each in dataclasses.fields(class_)}
    slots = (*(name for name, each in fields.items() if not each.kw_only), "_added")
    dropped = {*fields, "__dict__", "__weakref__"}
    namespace = {name: value for name, value in vars(class_).items() if name not in dropped}
    namespace |= {name: _added_field(each) for name, each in fields.items() if each.kw_only}
    namespace |= {
        "__slots__": slots,
        "__dataclass_fields__": _tag_fields(class_, fields) | fields,
        "_slot_values": attrgetter(*slots),
    }
    made: Any = type(class_.__name__, class_.__bases__, namespace)
    with_slots: _Class = made
    return with_slots


def _added_field(field: dataclasses.Field[Any]) -> property:
    name, default = field.name, field.default

    def read(holder: Any) -> Any:
        added = holder._added
        return default if added is None else added.get(name, default)

    def write(holder: Any, value: object) -> None:
        added = {**(getattr(holder, "_added", None) or {}), name: value}
        if value is default:
            del added[name]
        holder._added = added or None

    return property(read, write)


def _tag_fields(class_: Any, varying: dict[str, Any]) -> dict[str, Any]:
    """They stay class variables. Unlisted, `asdict` and FastAPI would drop them."""
    tags = [
        (name, str, dataclasses.field(default=tag.default, init=False, repr=False, compare=False))
        for name, tag in class_.__dataclass_fields__.items()
        if name not in varying
    ]
    if not tags:
        return {}
    # Only its fields are wanted, so it is spared the cost of methods and of a made-up docstring.
    holder: Any = dataclasses.make_dataclass(
        "Tags", tags, namespace={"__doc__": "Tags."}, init=False, repr=False, eq=False
    )
    return dict(holder.__dataclass_fields__)
