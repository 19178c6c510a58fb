"""The Jinja environment. Filters only escape or change case; tests only tell shapes apart."""

import fnmatch
import functools
from typing import Any

import jinja2

from . import literals, names
from .shapes import Container, Record, Union


def render(template: str, context: dict[str, Any]) -> str:
    return _environment().get_template(template).render(context)


def templates(pattern: str) -> list[str]:
    return fnmatch.filter(_environment().list_templates(), pattern)


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        python=literals.python,
        json=literals.compact_json,
        docstring=literals.docstring,
        jsdoc=literals.jsdoc,
        markdown=literals.markdown,
        snake=names.snake,
    )
    environment.tests.update(
        record=lambda shape: isinstance(shape, Record),
        container=lambda shape: isinstance(shape, Container),
        union=lambda shape: isinstance(shape, Union),
    )
    return environment
