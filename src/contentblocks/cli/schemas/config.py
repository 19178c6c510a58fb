"""`[tool.contentblocks]` in a project's `pyproject.toml`."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple, NoReturn

import click

from ...reports import quote

_KEYS = {
    "extensions": "a list of files",
    "vendor": "a folder",
    "out": "a folder",
    "unknown-types": '"keep" or "refuse"',
}


class Config(NamedTuple):
    """Its paths are relative to the current folder."""

    extensions: tuple[str, ...] = ()
    vendor: str | None = None
    out: str | None = None
    unknown_types: str = "keep"

    def extended_with(self, more: Sequence[str]) -> tuple[str, ...]:
        """The project's extensions, and then those of the command line that are others."""
        by_file = {os.path.realpath(name): name for name in (*self.extensions, *more)}
        return tuple(by_file.values())


def find_config(is_ignored: bool = False) -> Config:
    """That of the nearest `pyproject.toml` which has the table, within the repository."""
    for folder in () if is_ignored else _folders_upwards():
        file = os.path.relpath(os.path.join(folder, "pyproject.toml"))
        if os.path.isfile(file) and (table := _table_in(file)) is not None:
            return _config(table, file)
    return Config()


def _folders_upwards() -> Iterator[str]:
    yield (folder := os.getcwd())
    while folder != os.path.dirname(folder) and not os.path.exists(os.path.join(folder, ".git")):
        yield (folder := os.path.dirname(folder))


def _table_in(file: str) -> object:
    with open(file, "rb") as stream:
        content = stream.read()
    if b"contentblocks" not in content:  # A file that is not about us need not even be valid.
        return None
    import tomllib

    try:
        tools = tomllib.loads(content.decode("utf-8-sig")).get("tool")
    except ValueError as error:
        raise click.UsageError(f"{file} is not TOML in UTF-8: {error}") from None
    return tools.get("contentblocks") if isinstance(tools, dict) else None


def _config(table: object, file: str) -> Config:
    def refuse(cause: str) -> NoReturn:
        raise click.UsageError(f"{file}, [tool.contentblocks]: {cause}")

    def located(name: str) -> str:
        return os.path.normpath(os.path.join(os.path.dirname(file), name))

    if not isinstance(table, dict):
        refuse("expected a table")
    for key, value in table.items():
        if key not in _KEYS:
            refuse(f"there is no key {quote(key)}; it can have {', '.join(_KEYS)}")
        if not _fits(key, value):
            refuse(f"{key} must be {_KEYS[key]}")
    extensions = tuple(map(located, table.get("extensions", ())))
    for name in extensions:
        if not os.path.isfile(name):
            refuse(f"the extension {name!r} does not exist")
    vendor, out = (located(table[key]) if key in table else None for key in ("vendor", "out"))
    return Config(extensions, vendor, out, table.get("unknown-types", "keep"))


def _fits(key: str, value: object) -> bool:
    if key == "unknown-types":
        return value in ("keep", "refuse")
    names = value if key == "extensions" else [value]
    return isinstance(names, list) and all(isinstance(name, str) and name for name in names)
