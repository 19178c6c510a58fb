"""Reads a bundle's definitions into the intermediate model."""

from collections.abc import Iterator
from contextlib import contextmanager

from .. import names
from ..errors import Report
from ..reading.bundle import Bundle
from ..runtime._pointers import below
from ..runtime.subschemas import with_subschemas
from ..shapes import Definition, Model, Record
from . import unions
from .nodes import Node, Nodes
from .shaping import Shaper, annotations_of, doc_of

# fmt: off
_ON_DEFINITIONS = (
    "x-part", "x-role", "x-accessor", "x-display", "x-views", "x-legacy", "x-positional",
    "x-own-prefix", "x-render",
)
# fmt: on
_ON_PROPERTIES = ("x-text", "x-bytes", "x-spells", "x-known", "x-exact", "x-words")
_FOR_EXTENSIONS = {
    "x-extends": "In the schema itself, add the properties to the definition.",
    "x-roles": "In the schema itself, add a $ref to the union of blocks and to each role's union, "
    "and add the tag to the catch-all's exclusions.",
}


def parse(bundle: Bundle, report: Report) -> Model:
    """Raises GeneratorError with all that `report` holds by then."""
    nodes = Nodes(bundle)
    tops = [*nodes.definitions.values(), nodes.root]
    for node in tops:
        with _attempt(node, report):
            _inspect(node, nodes, report, _ON_DEFINITIONS)
    report.raise_refusals()
    types = names.TypeNames(report)
    declared = _declare(nodes, types)
    shaper = Shaper(nodes, declared, types)
    for node in [each for each in tops if declared[each.pointer].pointers == (each.pointer,)]:
        with _attempt(node, report):
            _define(declared[node.pointer], node, shaper)
    report.raise_refusals()
    prefixes = tuple(nodes.root.get("x-reserved-prefixes", ()))
    model = Model(nodes.root.place, declared[""], shaper.definitions, prefixes)
    unions.settle(model)
    return model


@contextmanager
def _attempt(node: Node, report: Report) -> Iterator[None]:
    """Running out of stack is slow, and would happen again for each link of a long chain."""
    try:
        with report.going_on():
            yield
    except RecursionError:
        report.refuse(node.place, "references or subschemas nest too deeply.")
        report.raise_refusals()


def _inspect(node: Node, nodes: Nodes, report: Report, fitting: tuple[str, ...]) -> None:
    """`fitting` are the annotations that can stand where `node` does."""
    nodes.refuse_endless(node)
    for keyword in node.keywords:
        place = below(node.place, keyword)
        if keyword in _FOR_EXTENSIONS:
            advice = _FOR_EXTENSIONS[keyword]
            report.refuse(place, f"{keyword!r} is for the definitions of an extension. {advice}")
        elif keyword in (*_ON_DEFINITIONS, *_ON_PROPERTIES) and keyword not in fitting:
            report.warn(place, f"{keyword!r} has no effect here.")

    def visit(_: object, steps: tuple[str | int, ...]) -> None:
        child = node.child(str(steps[0]), *steps[1:])
        if steps[0] != "$defs" and isinstance(child.content, dict):
            _inspect(child, nodes, report, _ON_PROPERTIES if steps[0] == "properties" else ())

    with_subschemas(node.keywords, visit)


def _declare(nodes: Nodes, types: names.TypeNames) -> dict[str, Definition]:
    """By its pointer, the definition that a reference to each outermost schema means."""

    def declared(name: str, node: Node) -> Definition:
        return Definition(name, doc_of([node]), node.place, (node.pointer,), annotations_of([node]))

    given = types.given({key: node.place for key, node in nodes.definitions.items()})
    found = {node.pointer: declared(given[key], node) for key, node in nodes.definitions.items()}
    root = nodes.root
    if root.assertions == {"$ref"}:
        return found | {"": found[nodes.target(root).pointer]}
    return found | {"": declared(types.made_up(root.get("title", ""), "Root", "Document"), root)}


def _define(definition: Definition, node: Node, shaper: Shaper) -> None:
    definition.shape = shaper.definition(node, definition.name)
    if isinstance(definition.shape, Record) and "x-positional" in definition.annotations:
        definition.shape.positional = tuple(definition.annotations["x-positional"])
