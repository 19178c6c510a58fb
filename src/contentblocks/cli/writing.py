"""Turns canonical objects back into a record's data, in the shape that it came in."""

from dataclasses import dataclass
from typing import Any

from ..formats.registry import load_format
from ..model import Response, ValidationError
from ..reports import Change, LossError
from ..requests import write_request
from ..serving import write_response
from .findings import BadRecord, Finding
from .formats import CANONICAL
from .reading import Loaded
from .shapes import Shape, messages_key

# What a writer adds to any request, so that bare messages are whole without it.
_SUPPLIED_KEYS = frozenset(["model", "max_tokens", "stream", "settings", "provider_options"])


@dataclass(frozen=True, slots=True)
class Writer:
    """Writes records in one format. The options are those of `write_request`."""

    format: str = CANONICAL
    model: str | None = None
    vendor: str | None = None
    lossy: bool = False
    version: str | None = None

    def write(self, loaded: Loaded) -> tuple[Any, list[Finding]]:
        """The data, and the changes that it took. Raises `BadRecord`."""
        try:
            body, changes = self._body(loaded)
        except LossError as error:
            raise BadRecord(*(loaded.finding(loss).refused() for loss in error.changes)) from None
        except ValidationError as error:
            raise BadRecord(Finding.of(error)._replace(canonical=True)) from None
        if loaded.shape in (Shape.LIST, Shape.MESSAGE):
            body, changes = self._unwrapped(body, changes, loaded.shape)
        return body, [loaded.finding(change) for change in changes]

    def _body(self, loaded: Loaded) -> tuple[Any, list[Change]]:
        if self.format == CANONICAL:
            return loaded.value.to_dict(), []
        if isinstance(loaded.value, Response):
            format = load_format(self.format)
            if format.write_response or format.reply_writer:
                return write_response(
                    loaded.value,
                    self.format,
                    lossy=self.lossy,
                    model=self.model,
                    vendor=self.vendor,
                )
            message = f"a response cannot be written as {self.format}; use --to canonical"
            raise BadRecord(Finding(message, code="format"))
        return write_request(
            loaded.value,
            self.format,
            model=self.model,
            vendor=self.vendor,
            lossy=self.lossy,
            version=self.version,
        )

    def _unwrapped(
        self, body: Any, changes: list[Change], shape: Shape
    ) -> tuple[Any, list[Change]]:
        """The messages alone or, where that would leave something out, the next larger shape."""
        messages, key = body, messages_key(self.format)
        if type(body) is dict:
            if body.keys() - _SUPPLIED_KEYS != {key} or type(body[key]) is not list:
                return body, [*changes, _widened(shape, "whole request")]
            messages = body[key]
        changes = [change for change in changes if not change.path.startswith("/settings")]
        if shape is Shape.LIST:
            return messages, changes
        if len(messages) == 1:
            return messages[0], changes
        return messages, [*changes, _widened(shape, Shape.LIST.value)]


def _widened(shape: Shape, larger: str) -> Change:
    return Change("adapted", "", f"a {shape.value} had to become a {larger}", "record-shape")
