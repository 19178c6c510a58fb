"""What the generator raises for input that it refuses, and warns of in input that it takes."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from .runtime.errors import printable


class GeneratorError(ValueError):
    """A schema, an extension or an output folder that cannot be used.

    `place` is a file's name, followed for a schema by `#` and a JSON Pointer. It and `message`
    are those of the first of `refusals`.
    """

    def __init__(self, place: str, message: str, others: Sequence[tuple[str, str]] = ()) -> None:
        super().__init__(place, message, others)
        self.place = place
        self.message = message
        self.refusals = [(place, message), *others]

    def __str__(self) -> str:
        return "\n".join(printable(f"{place}: {message}") for place, message in self.refusals)


class SchemaWarning(UserWarning):
    """Something in a schema may not do what its author meant."""


class Report:
    """Gathers the faults of a schema, so that one run can list them all."""

    def __init__(self) -> None:
        self._refusals: dict[tuple[str, str], None] = {}
        self._is_malformed = False
        self._warnings: dict[str, list[str]] = {}

    def refuse(self, place: str, message: str, is_malformed: bool = False) -> None:
        """`is_malformed` says that it is no JSON Schema, as against one that is not supported."""
        self._refusals[place, message] = None
        self._is_malformed |= is_malformed

    def warn(self, place: str, message: str) -> None:
        self._warnings.setdefault(message, []).append(place)

    @contextmanager
    def going_on(self) -> Iterator[None]:
        """Notes a refusal that is raised within."""
        try:
            yield
        except GeneratorError as error:
            self._refusals |= dict.fromkeys(error.refusals)

    def raise_refusals(self) -> None:
        if self._refusals:
            first, *others = self._refusals
            raise GeneratorError(*first, others)

    def raise_malformed(self) -> None:
        if self._is_malformed:
            self.raise_refusals()

    def issue_warnings(self) -> None:
        for message, places in self._warnings.items():
            more = len(set(places)) - 1
            text = f"{places[0]}{f' and {more} more' if more else ''}: {message}"
            warnings.warn(printable(text), SchemaWarning, stacklevel=3)
