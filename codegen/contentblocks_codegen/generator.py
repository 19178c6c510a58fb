"""From schema files to the text of every generated file."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import features, python_package
from .literals import compact_json
from .load import load
from .parse import parse


def generate(schema_path, extension_paths=()):
    schema = load(schema_path)
    model = parse(schema, str(schema_path), {})
    context = {
        "schema": schema,
        "model_doc": schema.get("description"),
        "schema_id": schema.get("$id", ""),
        "schema_hash": hashlib.sha256(compact_json(schema).encode()).hexdigest(),
    }
    header = "# Generated from the schema. Do not edit: run `make generate`.\n"
    return {
        k: header + v for k, v in python_package.files(model, features.read(model), context).items()
    } | {"py.typed": ""}
