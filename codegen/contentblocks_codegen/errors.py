"""The error that the generator raises for input that it refuses."""

from .literals import printable


class GeneratorError(ValueError):
    """A schema, an extension or an output folder that cannot be used.

    `place` is a file's name, followed for a schema by `#` and a JSON Pointer.
    """

    def __init__(self, place: str, message: str) -> None:
        super().__init__(place, message)
        self.place = place
        self.message = message

    def __str__(self) -> str:
        return printable(f"{self.place}: {self.message}")


def below(place: str, *keys: str | int) -> str:
    """The place of something inside a schema."""
    return place + "".join("/" + str(key).replace("~", "~0").replace("/", "~1") for key in keys)
