"""Decides the table of rules from which generated code explains a failure."""

from .. import names
from ..literals import python
from ..shapes import (
    Choice,
    Container,
    Definition,
    Free,
    Model,
    Record,
    Scalar,
    Shape,
    Union,
    is_whole_type,
    resolve,
)
from . import expressions
from .classes import Attribute, Class
from .expressions import Test
from .routines import Routines

_SCALAR_TYPES = ("string", "integer", "number", "boolean", "null")


class Rules:
    """Spells each shape as a call of a rule class in the generated `_explain` modules."""

    def __init__(self, model: Model, classes: dict[Record, Class], routines: Routines) -> None:
        self._model = model
        self._classes = classes
        self._routines = routines
        self._families: dict[Record, Union] = {}
        """The widest named union that has each record as a member."""
        for union in sorted(model.unions, key=lambda each: -len(each.records)):
            self._families = dict.fromkeys(union.records, union) | self._families

    def use(self, shape: Shape) -> str:
        """The rule for a place that holds this shape: its own, or the name of its routine."""
        shape = resolve(shape)
        if isinstance(shape, Free) or expressions.is_inline(shape):
            return self.rule(shape)
        return _call("Ref", python(self._routines.name(shape)), **self._depth(shape))

    def rule(self, shape: Shape) -> str:
        match shape:
            case Definition():
                return self.use(shape)
            case Free(json_type=None):
                return "Free()"
            case Free() | Scalar() | Choice():
                return _plain_name(shape) or _leaf(shape)
            case Container():
                tests = _tests(expressions.container_tests(shape, "value"))
                wanted = python(expressions.wanted_type(shape.json_type))
                return _call(
                    "Container", wanted, tests, self.use(shape.items), **self._depth(shape)
                )
            case Record():
                return self._record(shape)
            case Union():
                return self._union(shape)

    def plain_types(self) -> dict[str, str]:
        """By the name of a constant, the rule for any value of a type."""
        shapes: list[Free | Scalar] = [*map(Scalar, _SCALAR_TYPES), Free("object"), Free("array")]
        return {str(_plain_name(each)): _leaf(each) for each in shapes}

    def _depth(self, shape: Shape) -> dict[str, bool]:
        return {"recursive": self._routines.counts_depth(shape)}

    def _conditions(self, shape: Record | Union) -> str:
        return f"_check.conditions_of_{self._routines.name(shape)}"

    def _record(self, record: Record) -> str:
        class_ = self._classes[record]
        properties = [f"{python(each.key)}: {self._property(each)}" for each in class_.attributes]
        arguments = [f"classes.{record.name}" if class_.is_built else "dict"]
        arguments += [python(self._noun(class_)), "{" + ", ".join(properties) + "}"]
        if record.rest:
            arguments.append(f"rest=Property({python(class_.rest)}, {self.use(record.rest)})")
        if record.limits:
            arguments.append(f"tests={_tests(expressions.limit_tests(record.limits, 'value'))}")
        if record.conditions:
            arguments.append(f"conditions={self._conditions(record)}")
        family = self._families.get(record)
        return _call(
            "Record",
            *arguments,
            constants=record.constants,
            family=family and _last_word(family.name),
            note=record.note and record.note.key,
            **self._legacy(family),
            **self._depth(record),
        )

    def _property(self, attribute: Attribute) -> str:
        absent = [f"absent={attribute.absent}"] if attribute.absent else []
        return _call("Property", python(attribute.name), self.use(attribute.shape), *absent)

    def _union(self, union: Union) -> str:
        if union.conditions:
            return _call("Narrowed", self.use(union.branches[0]), self._conditions(union))
        if union.trials:
            tried = ", ".join(self.use(each.shape) for each in union.trials)
            return _call("Either", f"[{tried}]", overlap=True, tag=union.tag)
        branches = [self.use(each) for each in union.untagged]
        if union.members:
            name = self._routines.name
            members = ", ".join(f"{python(t)}: {python(name(r))}" for t, r in union.members.items())
            catch_all = union.catch_all and name(union.catch_all)
            tagged = _call("Tagged", python(union.tag), f"{{{members}}}", catch_all=catch_all)
            if not branches:
                return tagged
            branches.append(tagged)
        return _call("Either", f"[{', '.join(branches)}]")

    def _noun(self, class_: Class) -> str:
        """What an error calls the record: "tool_use block" or "cache control"."""
        record, family = class_.record, self._families.get(class_.record)
        if family and family.tag in record.constants:
            return f"{record.constants[family.tag]} {_last_word(family.name)}"
        return names.snake(record.name).replace("_", " ") if class_.is_built else "object like this"

    def _legacy(self, family: Union | None) -> dict[str, object]:
        legacy = family and self._model.definitions[family.name].annotations.get("x-legacy")
        return {"old_keys": tuple(legacy["keys"]), "old_hint": legacy["hint"]} if legacy else {}


def _plain_name(shape: Free | Scalar | Choice) -> str | None:
    if isinstance(shape, Choice) or not is_whole_type(shape):
        return None
    return f"ANY_{shape.json_type}".upper()


def _leaf(shape: Free | Scalar | Choice) -> str:
    kind = "Free" if isinstance(shape, Free) else "Leaf"
    return _call(kind, python(expressions.wanted(shape)), _tests(expressions.tests(shape, "value")))


def _tests(tests: list[Test]) -> str:
    spelled = [
        f"Test(lambda value: {t.holds}, {python(t.code)}, {python(t.message)})" for t in tests
    ]
    return f"[{', '.join(spelled)}]"


def _last_word(name: str) -> str:
    return names.snake(name).rpartition("_")[2]


def _call(rule: str, *arguments: str, **options: object) -> str:
    given = [f"{name}={python(value)}" for name, value in options.items() if value]
    return f"{rule}({', '.join([*arguments, *given])})"
