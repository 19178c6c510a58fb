"""From schema files to the text of every generated file."""

import hashlib
import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from . import features, identity, literals, python_package, reference, typescript
from .errors import GeneratorError
from .extend import Merger
from .features import Features
from .load import load
from .parse import parse
from .render import render
from .shapes import Model

StrPath: TypeAlias = str | os.PathLike[str]


@dataclass
class Source:
    """A schema with its extensions merged in, and what the generator makes of it."""

    schema: Any
    model: Model
    features: Features
    extensions: dict[str, str] = field(default_factory=dict)
    """The digest of each extension, by the name of its file."""

    @property
    def id(self) -> str:
        return str(self.schema.get("$id", "")) if isinstance(self.schema, dict) else ""

    @property
    def hash(self) -> str:
        return hashlib.sha256(literals.compact_json(self.schema).encode()).hexdigest()


def read_source(schema_path: StrPath, extension_paths: Sequence[StrPath] = ()) -> Source:
    """Reads, merges and checks schema files. Raises GeneratorError for what it cannot use."""
    file = os.fspath(schema_path)
    try:
        schema = load(Path(file))
        if identity.is_edited(schema):
            schema = identity.with_own_id(schema)
        source = _analyse(schema, file, {})
        if not extension_paths:
            return source
        merger = Merger(source.schema, source.model, source.features)
        digests = {}
        for path in extension_paths:
            merger.add(extension := load(Path(path)), os.fspath(path))
            digests[Path(path).name] = identity.digest(extension)
        # Until their fields are handed out, faults in them are found under their own file's name.
        merger.add_fields(_analyse(merger.schema, file, merger.origins).model)
        source = _analyse(identity.with_own_id(merger.schema), file, merger.origins)
        source.extensions = digests
        return source
    except RecursionError:
        files = ", ".join([file, *(os.fspath(path) for path in extension_paths)])
        raise GeneratorError(files, "nested too deeply.") from None


def _analyse(schema: Any, file: str, origins: dict[str, str]) -> Source:
    model = parse(schema, file, origins)
    return Source(schema, model, features.read(model))


def generate(
    schema_path: StrPath,
    extension_paths: Sequence[StrPath] = (),
    *,
    command: str = "contentblocks generate",
) -> dict[str, str]:
    """The text of each file of a model package, by its name within the package.

    Besides the modules there are `schema.json`, the merged schema, and the TypeScript types in
    `typescript/`. The files' headers name `command` as the way to regenerate them.
    """
    return package_files(read_source(schema_path, extension_paths), command)


def package_files(source: Source, command: str) -> dict[str, str]:
    context = _context(source)
    modules = python_package.files(source.model, source.features, context)
    spelling = {"type_of": typescript.type_of, "property_name": typescript.property_name}
    types = render("typescript.ts.j2", context | spelling)
    return {
        **{name: _header("#", source, command) + text for name, text in sorted(modules.items())},
        "py.typed": "",
        "schema.json": json.dumps(source.schema, indent=2) + "\n",
        "typescript/contentblocks.ts": _header("//", source, command) + types,
    }


def runnable_files(source: Source) -> dict[str, str]:
    """The modules of the package, made quickly, for a program that only imports them."""
    drafts = python_package.drafts(source.model, source.features, _context(source))
    return drafts | python_package.runtime_files()


def reference_page(source: Source, command: str) -> str:
    context = _context(source) | {"describe": reference.describe, "command": command}
    return render("reference.md.j2", context)


def _context(source: Source) -> dict[str, Any]:
    return {
        "schema": source.schema,
        "schema_id": source.id,
        "schema_hash": source.hash,
        "model": source.model,
        "features": source.features,
    }


def _header(comment: str, source: Source, command: str) -> str:
    # Python looks for an encoding declaration in the first two lines, so they hold no one's text.
    lines = [
        "Generated from a JSON Schema by contentblocks. Do not edit.",
        f"SHA-256: {source.hash}",
        *([f"Schema: {source.id}"] if source.id else []),
        f"To regenerate: {command}",
    ]
    return "".join(f"{comment} {literals.printable(line)}\n" for line in lines)
