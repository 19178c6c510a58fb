"""Decides the expressions with which each pass checks, converts or writes a value."""

from dataclasses import dataclass

from .. import literals
from ..shapes import (
    Container,
    Free,
    Record,
    Scalar,
    Shape,
    Trial,
    Union,
    alternatives,
    json_types,
    resolve,
)
from . import expressions
from .classes import Attribute, Class
from .expressions import is_any_string, is_inline
from .routines import Routines, has_routine, is_decisive_for_objects


@dataclass(frozen=True)
class Pass:
    """One walk over a value, which checks it on the way. It has a function for each routine."""

    routines: Routines
    verb: str
    reads_data: bool
    """Whether its input is plain data. Otherwise it is objects."""
    returns: bool
    """Whether its functions return what they make of a value."""
    handed_down: tuple[str, str] | None = None
    """The name and the type of a parameter that all of its functions have."""

    def function(self, shape: Shape) -> str:
        return f"{self.verb}_{self.routines.name(shape)}"

    def parameters(self, shape: Shape) -> str:
        declared = ["data: Any"]
        if self.handed_down:
            declared.append(": ".join(self.handed_down))
        if self.routines.counts_depth(shape):
            declared.append("depth: int = 0")
        return ", ".join(declared)

    def call(self, shape: Shape, value: str) -> str:
        arguments = [value]
        if self.handed_down:
            arguments.append(self.handed_down[0])
        if self.routines.counts_depth(shape):
            arguments.append("depth")
        return f"{self.function(shape)}({', '.join(arguments)})"

    @property
    def table_type(self) -> str:
        parameters = ["Any", self.handed_down[1]] if self.handed_down else ["Any"]
        return f"Callable[[{', '.join(parameters)}], {'Any' if self.returns else 'None'}]"

    def read(self, field: Attribute, holder: str) -> str:
        if self.reads_data:
            return f"{holder}[{literals.python(field.key)}]"
        return f"{holder}.{field.name}"

    def variable(self, field: Attribute) -> str | None:
        """Where to keep a field's value, if it would otherwise be read twice."""
        if not (self.refused_if(field.shape, "value") or _takes_any_string(field.shape)):
            return None
        is_only_tested = not self.returns and not self.statement(field.shape, "value")
        if is_only_tested and len(expressions.tests(field.shape, "value")) == 1:
            return None
        # An object's fields have types, so they cannot share a variable.
        return "value" if self.reads_data else f"its_{field.name}"

    def refused_if(self, shape: Shape, value: str) -> str:
        """The condition under which a value is refused in line; empty if a call decides."""
        return expressions.failing(expressions.tests(shape, value))

    def convert(self, shape: Shape, value: str) -> str:
        """The expression for what is made of a value that `refused_if` has let through."""
        shape = resolve(shape)
        if is_inline(shape):
            return _normalised(shape, value)
        if isinstance(shape, Free):
            return self._convert_free(value)
        if _takes_any_string(shape):
            return f"{value} if isinstance({value}, str) else {self.call(shape, value)}"
        return self.call(shape, value)

    def _convert_free(self, value: str) -> str:
        return f"copy_any({value})"

    def statement(self, shape: Shape, value: str) -> str:
        """What stands in the place of `convert` where nothing is returned. It may be empty."""
        raise NotImplementedError

    def list_to_fill(self) -> str:
        """A list with the items of `data`, which are then replaced by what is made of them."""
        return "[*data]"

    def selector(self, branch: Shape, value: str) -> str:
        """The condition under which a value is meant for this branch of a union."""
        if isinstance(branch, Record) and not self.reads_data:
            return f"isinstance({value}, {branch.name})"
        if isinstance(branch, Record | Container):
            return expressions.type_test(branch.json_type, value).holds
        if isinstance(branch, Union):
            either = dict.fromkeys(self.selector(each, value) for each in alternatives(branch))
            return "" if "" in either else f"({' or '.join(either)})"
        return expressions.holding(expressions.tests(branch, value))

    def member_selector(self, tag: str, member: Record) -> str:
        """As `selector`, for a tagged record. Of plain data, the variable `tag` has the tag."""
        return (
            f"tag == {literals.python(tag)}" if self.reads_data else self.selector(member, "data")
        )

    def item_selector(self, tag: str, member: Record) -> str:
        """The same in a list's loop, where the variable `kind` has an object's class."""
        return self.member_selector(tag, member) if self.reads_data else f"kind is {member.name}"

    def trial_selector(self, trial: Trial, union: Union) -> str:
        """As `selector`, with what is quickly seen of a record's data."""
        record = trial.shape
        if not isinstance(record, Record) or not self.reads_data:
            return self.selector(record, "data")
        constants = dict(record.constants)
        if union.tag in constants:
            tests = [self.member_selector(constants.pop(union.tag), record)]
        else:
            tests = [self.selector(record, "data")]
        for key, constant in constants.items():
            tests.append(f"data.get({literals.python(key)}) == {literals.python(constant)}")
        if not trial.is_last_chance:
            tests += [f"{literals.python(each.key)} in data" for each in record.required_fields]
        return " and ".join(tests)

    def asks_first(self, trial: Trial) -> bool:
        return self.reads_data and self.routines.asks_first(trial)

    def is_decisive(self, trial: Trial) -> bool:
        """Whether a value that the trial's selector takes can belong to no later one."""
        if self.reads_data:
            return trial.is_last_chance or is_inline(trial.shape)
        return is_decisive_for_objects(trial)

    def is_bare(self, class_: Class) -> str:
        """The condition under which a list's item has none of its optional fields."""
        if self.reads_data:
            return f"len(item) == {class_.required_count}"
        tests = [f"item.{each.name} is {each.absent}" for each in class_.positional]
        if class_.rest:
            tests.append(f"item.{class_.rest} == {{}}")
        return " and ".join([*tests, "item._added is None"])


class Check(Pass):
    def statement(self, shape: Shape, value: str) -> str:
        shape = resolve(shape)
        if not has_routine(shape):
            return f"check_any({value})" if isinstance(shape, Free) else ""
        if _takes_any_string(shape):
            return f"if not isinstance({value}, str):\n    {self.call(shape, value)}"
        return self.call(shape, value)


class Decode(Pass):
    def _convert_free(self, value: str) -> str:
        return f"checked_parsed({value}) if is_parsed else copy_any({value})"

    def list_to_fill(self) -> str:
        return "[*data]" if self.routines.reads_twice else "data if is_parsed else [*data]"


class Copy(Pass):
    def convert(self, shape: Shape, value: str) -> str:
        """A string of a subclass becomes a plain one, since an enum would format as its name."""
        shape, plain = resolve(shape), f"str.__str__({value})"
        if is_any_string(shape):
            return f"{value} if type({value}) is str else {plain}"
        if _takes_any_string(shape):
            other = _normalised(shape, value) if is_inline(shape) else self.call(shape, value)
            return f"{plain} if isinstance({value}, str) else {other}"
        return super().convert(shape, value)


class Encode(Pass):
    def dict_literal(self, class_: Class, holder: str) -> str:
        """The plain data of an object's constants and required fields."""
        members = {key: literals.python(tag) for key, tag in class_.record.constants.items()}
        for field in class_.required:
            value = self.convert(field.shape, self.variable(field) or self.read(field, holder))
            members[field.key] = f"({value})" if _takes_any_string(field.shape) else value
        return "{" + ", ".join(f"{literals.python(k)}: {v}" for k, v in members.items()) + "}"


class Write(Pass):
    def refused_if(self, shape: Shape, value: str) -> str:
        # Quoting refuses whatever is no string.
        return "" if is_any_string(resolve(shape)) else super().refused_if(shape, value)

    def statement(self, shape: Shape, value: str) -> str:
        shape, quoted = resolve(shape), f"out.append(quote({value}))"
        if not has_routine(shape):
            if json_types(shape) == {"string"}:
                return quoted
            writer = "write_any" if isinstance(shape, Free) else "append_scalar"
            return f"{writer}({_normalised(shape, value)}, out)"
        if _takes_any_string(shape):
            return (
                f"if isinstance({value}, str):\n    {quoted}\nelse:\n    {self.call(shape, value)}"
            )
        return self.call(shape, value)

    def label(self, field: Attribute) -> str:
        """The JSON text that stands between the previous value and this field's."""
        return f",{literals.compact_json(field.key)}:"

    def opening(self, class_: Class) -> str:
        """The JSON text of a record up to its first varying value."""
        constants = literals.compact_json(class_.record.constants).removesuffix("}")
        first = self.label(class_.required[0]) if class_.required else ""
        return constants + (first if class_.constants else first.removeprefix(","))


def passes(routines: Routines) -> dict[str, Pass]:
    """By verb."""
    found = [
        Check(routines, "check", reads_data=True, returns=False),
        Decode(
            routines, "decode", reads_data=True, returns=True, handed_down=("is_parsed", "bool")
        ),
        Encode(routines, "encode", reads_data=False, returns=True),
        Copy(routines, "copy", reads_data=False, returns=True, handed_down=("out", "list[Any]")),
        Write(routines, "write", reads_data=False, returns=False, handed_down=("out", "list[str]")),
    ]
    return {each.verb: each for each in found}


def is_set(field: Attribute) -> str:
    """The condition under which an optional field of `data` goes into what is made of it."""
    value = f"data.{field.name}"
    is_present = f"{value} is not {field.absent}"
    if field.absent == "None" and "null" in json_types(field.shape):
        return f"({is_present} or was_null(data, {literals.python(field.name)}))"
    if field.spells is None:
        return is_present
    return f"{is_present} and not is_stale({value}, data.{field.spells})"


def _normalised(shape: Shape, value: str) -> str:
    """JSON Schema counts 1.0 as an integer, but Python code expects an int."""
    kinds = {each.json_type for each in alternatives(shape) if isinstance(each, Scalar)}
    if "integer" not in kinds or "number" in kinds:
        return value
    return f"int({value})" if isinstance(shape, Scalar) else f"without_fraction({value})"


def _takes_any_string(shape: Shape) -> bool:
    shape = resolve(shape)
    return isinstance(shape, Union) and any(map(is_any_string, shape.untagged))
