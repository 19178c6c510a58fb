# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""The error for data that does not fit the schema."""

from typing import Literal

_Code = Literal[
    "bad_json",
    "wrong_type",
    "wrong_value",
    "out_of_range",
    "missing_key",
    "unknown_key",
    "not_allowed",
    "too_deep",
]


def printable(text: str) -> str:
    """One line, with escapes for whatever could end a comment or drive a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


class ValidationError(ValueError):
    """Says where data is wrong and why. It quotes keys and tags, but never content."""

    def __init__(self, message: str, path: str = "", code: _Code | str = "invalid") -> None:
        super().__init__(message)
        self.message = message
        """The cause alone."""
        self.path = path
        """The place, as a JSON Pointer; empty for the whole document."""
        self.code = code
        """The kind of fault, as a stable word such as `missing_key`."""

    def __str__(self) -> str:
        # A path is made of the data's keys, which must not be able to drive a terminal.
        return f"{printable(self.path)}: {self.message}" if self.path else self.message

    def __reduce__(self) -> tuple[object, ...]:
        # Skips __init__, to which a subclass may give other parameters.
        return type(self).__new__, (type(self), *self.args), self.__dict__
