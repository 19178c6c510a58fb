"""Decides the table of rules from which generated code explains a failure."""

from . import names, patterns
from .literals import python
from .python_types import Attribute, Class
from .routines import Routines
from .shapes import Choice, Container, Definition, Free, Model, Record, Scalar, Shape, Union


class Rules:
    """Spells each shape as a call of a rule class in the generated `_explain` module."""

    def __init__(self, model: Model, classes: dict[Record, Class], routines: Routines) -> None:
        self._model = model
        self._classes = classes
        self._routines = routines

    def rule(self, shape: Shape) -> str:
        match shape:
            case Definition():
                return _call("Ref", python(shape.name), **self._depth(shape))
            case Free():
                return _call("Free", *([python(shape.json_type)] if shape.json_type else []))
            case Choice():
                return _call("Choice", python(shape.values))
            case Scalar():
                return _call(
                    "Scalar",
                    python(shape.json_type),
                    limits=shape.limits,
                    excluded=shape.excluded,
                    pattern=shape.pattern and (shape.pattern, patterns.translate(shape.pattern)),
                )
            case Container():
                arguments = python(shape.json_type), self.rule(shape.items)
                return _call("Container", *arguments, limits=shape.limits, **self._depth(shape))
            case Record():
                return self._record(shape)
            case Union():
                return self._union(shape)

    def _depth(self, shape: Shape) -> dict[str, bool]:
        return {"recursive": self._routines.counts_depth(shape)}

    def _member(self, shape: Shape) -> str:
        return self.rule(
            self._model.definitions[shape.name] if isinstance(shape, Record) else shape
        )

    def _record(self, record: Record) -> str:
        class_ = self._classes[record]
        properties = [f"{python(each.key)}: {self._property(each)}" for each in class_.attributes]
        arguments = [f"classes.{record.name}", python(self._noun(record))]
        arguments.append("{" + ", ".join(properties) + "}")
        if record.rest:
            arguments.append(f"rest=Property({python(class_.rest)}, {self.rule(record.rest)})")
        family = self._family(record)
        return _call(
            "Record",
            *arguments,
            constants=record.constants,
            family=family and _last_word(family.name),
            limits=record.limits,
            note=record.note and record.note.key,
            **self._legacy(family),
            **self._depth(record),
        )

    def _property(self, attribute: Attribute) -> str:
        absent = [f"absent={attribute.absent}"] if attribute.absent else []
        return _call("Property", python(attribute.name), self.rule(attribute.shape), *absent)

    def _union(self, union: Union) -> str:
        branches = [self._member(each) for each in union.untagged]
        if union.tag:
            members = ", ".join(f"{python(t)}: {python(r.name)}" for t, r in union.members.items())
            catch_all = union.catch_all and union.catch_all.name
            tagged = _call("Tagged", python(union.tag), f"{{{members}}}", catch_all=catch_all)
            if not branches:
                return tagged
            branches.append(tagged)
        return _call("Either", f"[{', '.join(branches)}]")

    def _family(self, record: Record) -> Union | None:
        """The widest named union that has this record as a member."""
        unions = [each for each in self._model.unions if record in each.records]
        return max(unions, key=lambda each: len(each.records), default=None)

    def _noun(self, record: Record) -> str:
        """What an error calls the record: "tool_use block" or "cache control"."""
        family = self._family(record)
        if family and family.tag in record.constants:
            return f"{record.constants[family.tag]} {_last_word(family.name)}"
        return names.snake(record.name).replace("_", " ")

    def _legacy(self, family: Union | None) -> dict[str, object]:
        legacy = family and self._model.definitions[family.name].annotations.get("x-legacy")
        return {"old_keys": tuple(legacy["keys"]), "old_hint": legacy["hint"]} if legacy else {}


def _last_word(name: str) -> str:
    return names.snake(name).rpartition("_")[2]


def _call(rule: str, *arguments: str, **options: object) -> str:
    given = [f"{name}={python(value)}" for name, value in options.items() if value]
    return f"{rule}({', '.join([*arguments, *given])})"
