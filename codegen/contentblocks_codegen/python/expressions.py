"""What a value's type, `enum`, limits, `pattern` and exclusions mean, as Python expressions.

The passes write these tests in line, and the table that explains errors has the same ones.
"""

from dataclasses import dataclass

from .. import literals
from ..reading import patterns
from ..runtime._wording import a, either
from ..shapes import (
    Choice,
    Container,
    Free,
    Limits,
    Record,
    Scalar,
    Shape,
    Union,
    is_whole_type,
    resolve,
)

_TYPES = {
    "string": "isinstance({}, str)",
    "integer": "is_integer({})",
    "number": "is_number({})",
    "array": "isinstance({}, list)",
    "object": "isinstance({}, dict)",
}
_OPPOSITES = {">=": "<", "<=": ">", ">": "<=", "<": ">="}
_RANGES = {
    "minimum": (">=", "at least {}"),
    "maximum": ("<=", "at most {}"),
    "exclusiveMinimum": (">", "more than {}"),
    "exclusiveMaximum": ("<", "less than {}"),
}
_SIZES = {
    "minLength": (">=", "a length of at least {}"),
    "maxLength": ("<=", "a length of at most {}"),
    "minItems": (">=", "{} or more items"),
    "maxItems": ("<=", "{} or fewer items"),
    "minProperties": (">=", "{} or more keys"),
    "maxProperties": ("<=", "{} or fewer keys"),
}
_FEW_STRINGS = 8
"""Up to so many, comparing with each is as fast as hashing."""


@dataclass(frozen=True)
class Test:
    holds: str
    fails: str
    code: str = ""
    message: str = ""
    """It may have the blanks `{found}`, `{named}` and `{size}`, which tell of the value."""


def _call(expression: str, code: str, message: str) -> Test:
    return Test(expression, f"not {expression}", code, message)


def _escaped(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def wanted(shape: Scalar | Choice | Free) -> str:
    """What an error says was expected."""
    if isinstance(shape, Choice):
        return either(map(literals.compact_json, shape.values)) or "nothing here"
    return wanted_type(shape.json_type or "JSON value")


def wanted_type(kind: str) -> str:
    return kind if kind == "null" else a(kind)


def type_test(kind: str, value: str) -> Test:
    message = f"expected {wanted_type(kind)}, found {{found}}"
    if kind == "null":
        return Test(f"{value} is None", f"{value} is not None", "wrong_type", message)
    if kind == "boolean":
        return Test(f"type({value}) is bool", f"type({value}) is not bool", "wrong_type", message)
    return _call(_TYPES[kind].format(value), "wrong_type", message)


def limit_tests(limits: Limits, value: str) -> list[Test]:
    found = []
    for keyword, bound in limits.items():
        operator, words = _RANGES.get(keyword) or _SIZES[keyword]
        is_size = keyword in _SIZES
        measure, bound = (f"len({value})", int(bound)) if is_size else (value, bound)
        message = f"expected {words.format(bound)}" + (", found {size}" if is_size else "")
        holds, fails = (f"{measure} {each} {bound}" for each in (operator, _OPPOSITES[operator]))
        found.append(Test(holds, fails, "out_of_range", message))
    return found


def container_tests(shape: Container, value: str) -> list[Test]:
    return [type_test(shape.json_type, value), *limit_tests(shape.limits, value)]


def is_wrong_container(shape: Container, value: str) -> str:
    return failing(container_tests(shape, value))


def breaks_limits(record: Record, value: str) -> str:
    return failing(limit_tests(record.limits, value))


def _choice_test(shape: Choice, value: str) -> Test:
    message = f"expected {_escaped(wanted(shape))}, found {{named}}"
    values = literals.python(shape.values)
    if not shape.values or not all(isinstance(each, str) for each in shape.values):
        return _call(f"is_one_of({value}, {values})", "wrong_value", message)
    if len(shape.values) <= _FEW_STRINGS:
        return Test(f"{value} in {values}", f"{value} not in {values}", "wrong_value", message)
    holds, fails = (f"as_word({value}) {test} {{{values[1:-1]}}}" for test in ("in", "not in"))
    return Test(holds, fails, "wrong_value", message)


def _scalar_tests(shape: Scalar, value: str) -> list[Test]:
    found = [type_test(shape.json_type, value), *limit_tests(shape.limits, value)]
    if shape.excluded:
        values = literals.python(shape.excluded)
        message = "{named} is reserved; use its own class, or another name"
        found.append(
            Test(f"{value} not in {values}", f"{value} in {values}", "wrong_value", message)
        )
    if shape.pattern is not None:
        search = f"searcher({literals.python(patterns.translate(shape.pattern))})({value})"
        message = f"expected a string that matches {_escaped(literals.compact_json(shape.pattern))}"
        found.append(_call(search, "wrong_value", message))
    return found


def options(union: Union) -> list[Shape]:
    """All that it can be, whichever way they are told apart."""
    return [*union.untagged, *union.records, *(each.shape for each in union.trials)]


def is_inline(shape: Shape) -> bool:
    """Whether its tests decide all, with no call: it is a scalar, or one of several."""
    shape = resolve(shape)
    if isinstance(shape, Union) and not shape.conditions:
        return all(isinstance(each, Scalar | Choice) for each in options(shape))
    return isinstance(shape, Scalar | Choice)


def is_any_string(shape: Shape) -> bool:
    return isinstance(shape, Scalar) and shape.json_type == "string" and is_whole_type(shape)


def tests(shape: Shape, value: str) -> list[Test]:
    """Those that can be made in line. The first is of the value's type."""
    match shape := resolve(shape):
        case Choice():
            return [_choice_test(shape, value)]
        case Scalar():
            return _scalar_tests(shape, value)
        case Free() if shape.json_type:
            return [type_test(shape.json_type, value)]
        case Union() if is_inline(shape):
            each_holds = [tests(each, value) for each in options(shape) or [Choice(())]]
            any_holds = " or ".join(
                f"({holding(t)})" if len(t) > 1 else holding(t) for t in each_holds
            )
            return [_call(f"({any_holds})", "", "")]
    return []


def holding(all_tests: list[Test]) -> str:
    return " and ".join(each.holds for each in all_tests)


def failing(all_tests: list[Test]) -> str:
    """The condition under which any fails; empty if there are none."""
    return " or ".join(each.fails for each in all_tests)
