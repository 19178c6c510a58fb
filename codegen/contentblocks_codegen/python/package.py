"""Renders the Python package."""

import itertools
from importlib import resources
from typing import Any

from .. import names
from ..analysis.features import Block, Features, bytes_source, holds_bytes
from ..analysis.placeholders import Placeholder
from ..analysis.words import Words
from ..literals import python
from ..render import render, templates
from ..runtime._pointers import below
from ..shapes import Definition, Field, Model, Scalar, conditions_of
from . import classes, expressions, hints, passes, routines, tidy, typed_dicts
from .rules import Rules

_VALIDATION_NAMES = (
    "KINDS SCHEMA_HASH SCHEMA_ID from_dict is_valid list_errors load_schema to_dict validate"
)


def files(model: Model, features: Features, context: dict[str, Any]) -> dict[str, str]:
    """The package's modules, by file name, without their header."""
    sources = {"dicts.py": typed_dicts.source(model)} | drafts(model, features, context)
    return tidy.finished(sources) | runtime_files()


def drafts(model: Model, features: Features, context: dict[str, Any]) -> dict[str, str]:
    """The modules that are made from templates, fit to run but not to read."""
    package = _Package(model, features)
    context = context | package.context()
    by_module = {f"_{verb}.py": each for verb, each in package.passes.items()}
    sources = {}
    for template in templates("python/*.py.j2"):
        name = template.removeprefix("python/").removesuffix(".j2")
        if name in by_module:
            sources[name] = tidy.without_gaps(render(template, context | {"this": by_module[name]}))
        else:
            sources[name] = render(template, context)
    return sources


def runtime_files() -> dict[str, str]:
    """The modules that are the same for every schema."""
    paths = (resources.files("contentblocks_codegen") / "runtime").iterdir()
    return {each.name: each.read_text("utf-8") for each in paths if each.name.endswith(".py")}


class _Package:
    def __init__(self, model: Model, features: Features) -> None:
        self.model = model
        self.features = features
        self.bases = dict.fromkeys(features.blocks, "BlockBase")
        inherited = dict.fromkeys(
            features.blocks, frozenset(b.accessor for b in features.blocks.values())
        )
        for record in features.message.records if features.message else []:
            self.bases[record] = "MessageBase"
            inherited[record] = frozenset(view.name for view in features.views)
        self.classes = classes.classes(model, inherited)
        self.routines = routines.Routines(model)
        self.passes = passes.passes(self.routines)

    def context(self) -> dict[str, Any]:
        exports = self.exports()
        return {
            "bases": self.bases,
            "classes": {record: c for record, c in self.classes.items() if c.is_built},
            "words": Words(self.features),
            "layouts": self.classes,
            "parsed": self.parsed(),
            "attributes": {a.field: a for c in self.classes.values() for a in c.attributes},
            "routines": self.routines,
            "passes": self.passes,
            "encoding": self.passes["encode"],
            "rules": Rules(self.model, self.classes, self.routines),
            "exports": exports,
            "public": list(itertools.chain(*exports.values())),
            "kinds": tuple(self.model.definitions),
            "text_of": self.text_of,
            "below": below,
            "optional": hints.optional,
            "is_written_directly": routines.is_written_directly,
            "filled": self.filled,
            "annotation": hints.annotation,
            "alias_value": hints.alias_value,
            "holds_bytes": holds_bytes,
            "bytes_source": bytes_source,
            "breaks_limits": expressions.breaks_limits,
            "is_wrong_container": expressions.is_wrong_container,
            "conditions_of": conditions_of,
            "is_inline": expressions.is_inline,
            "is_set": passes.is_set,
        }

    def parsed(self) -> list[Definition]:
        """The aliases that have parsers of their own: those whose values hold objects."""
        return [each for each in self.model.aliases if classes.records_in(each)]

    def exports(self) -> dict[str, list[str]]:
        """The public names, by the module that defines them."""
        features = self.features
        helpers = {
            "BlockVisitor render_block string_of_content walk": features.block,
            "content_of_string": features.text,
            "text_of_message content_opt": features.message,
            "mark_message": features.message and features.slot,
            "mark_tool": features.tool and features.slot,
        }
        parsers = [
            f"{names.snake(union.name)}_from_{form}"
            for union in self.parsed()
            for form in ("dict", "json")
        ]
        uses_absent = any(
            a.absent == "ABSENT" for c in self.classes.values() for a in c.optional if c.is_built
        )
        exports = {
            "_base": [
                "KeepUnknown",
                "checked_copy",
                "core_copy",
                *(["ByTag"] if self.model.unions else []),
            ],
            "_fields": [
                "from_asdict",
                "label_fields",
                "objects_in",
                "other_keys_field",
                "worded_fields",
            ],
            "_pointers": ["pointer_step", "pointer_steps"],
            "_runtime": [
                "JsonValue",
                "unique_members",
                "Unknown",
                "MAX_DEPTH",
                *(["ABSENT", "Absent"] if uses_absent else []),
            ],
            "classes": [*self.model.definitions, *parsers],
            "errors": ["ValidationError"],
            "helpers": [
                name for group, wanted in helpers.items() if wanted for name in group.split()
            ],
            "validation": _VALIDATION_NAMES.split(),
        }
        return {module: group for module, group in exports.items() if group}

    def filled(self, template: list[str | Placeholder], block: str) -> str:
        """The expression for a template, filled in from the variable named `block`."""
        parts = [python(p) if isinstance(p, str) else self._shown(p, block) for p in template]
        return " + ".join(parts) or '""'

    def text_of(self, block: Block) -> str:
        """The expression for the text that a block holds."""
        parts = []
        for field in block.texts:
            value = f"block.{self._attribute(field)}" + ("" if field.required else ' or ""')
            plain = field.required and isinstance(field.shape, Scalar)
            parts.append(value if plain else f"_text_in({value})")
        choices = [" + ".join(parts)] if parts else []
        if block.other_text:
            choices.append(f"show(block, {python(self._attribute(block.other_text))})")
        return " or ".join(choices)

    def _shown(self, placeholder: Placeholder, block: str) -> str:
        paths = [python(".".join(map(self._attribute, path))) for path in placeholder.paths]
        limit = [] if placeholder.limit is None else [f"limit={placeholder.limit}"]
        return f"show({', '.join([block, *paths, *limit])})"

    def _attribute(self, field: Field) -> str:
        return next(c.names[field] for c in self.classes.values() if field in c.names)
