"""From schema files to the text of every generated file."""

import hashlib
import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from . import literals, reference, typescript
from .analysis import features, placement
from .analysis.features import Features
from .analysis.parse import parse
from .errors import GeneratorError, Report
from .extensions import identity
from .extensions.merging import Merger
from .python import package
from .reading.bundle import Bundle, bundle, declared_keys
from .render import render
from .runtime.errors import printable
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
    """Reads, merges and checks schema files. Raises GeneratorError for all that it cannot use.

    What it can use but doubts, it issues as a SchemaWarning.
    """
    files = [os.fspath(path) for path in (schema_path, *extension_paths)]
    report = Report()
    try:
        whole = bundle(files[0], report)
        if identity.is_edited(whole.schema):
            whole.schema = identity.with_own_id(whole.schema)
        source = _analyse(whole, report)
        if extension_paths:
            source = _extended(whole, source, files[1:], report)
    except RecursionError:
        raise GeneratorError(", ".join(files), "nested too deeply.") from None
    report.issue_warnings()
    return source


def _extended(whole: Bundle, source: Source, files: list[str], report: Report) -> Source:
    merger = Merger(whole, source.model, source.features)
    # An extension may refer to the schema's definitions, and to those of any other extension.
    keys = [*whole.origins, *(key for file in files for key in declared_keys(file))]
    extensions = [bundle(file, report, keys) for file in files]
    for extension in extensions:
        with report.going_on():
            merger.add(extension)
    report.raise_refusals()
    # Until their fields are handed out, faults in them are found under their own file's name.
    merger.add_fields(_analyse(merger.bundle, report).model)
    merger.bundle.schema = identity.with_own_id(merger.bundle.schema)
    source = _analyse(merger.bundle, report)
    source.extensions = {Path(each.file).name: identity.digest(each.schema) for each in extensions}
    return source


def _analyse(whole: Bundle, report: Report) -> Source:
    model = parse(whole, report)
    found = features.read(model)
    placement.check(model, found)
    return Source(whole.schema, model, found)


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
    modules = package.files(source.model, source.features, context)
    spelling = typescript.context(source.model)
    types = render("typescript.ts.j2", context | spelling)
    return {
        **{name: _header("#", source, command) + text for name, text in sorted(modules.items())},
        "py.typed": "",
        "schema.json": json.dumps(source.schema, indent=2) + "\n",
        "typescript/contentblocks.ts": _header("//", source, command) + types,
    }


def runnable_files(source: Source) -> dict[str, str]:
    """The modules of the package, made quickly, for a program that only imports them."""
    drafts = package.drafts(source.model, source.features, _context(source))
    return drafts | package.runtime_files()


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
    return "".join(f"{comment} {printable(line)}\n" for line in lines)
