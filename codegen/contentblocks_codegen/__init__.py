"""Generates dataclasses, validators, helpers and TypeScript types from a JSON Schema."""

from .errors import GeneratorError, SchemaWarning
from .generator import Source, generate, read_source
from .output import ConflictError, Drift, sync

__all__ = [
    "ConflictError",
    "Drift",
    "GeneratorError",
    "SchemaWarning",
    "Source",
    "generate",
    "read_source",
    "sync",
]
