"""The generated package beside Pydantic, msgspec and three JSON Schema validators."""

import gc
import json
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import fastjsonschema
import jsonschema
import jsonschema_rs
import msgspec

import contentblocks_model as model

from .conversations import SIZES, Json, conversation
from .model_peers import MsgspecConversation, PydanticConversation
from .timing import Row, Work, compare, table

ROOT = Path(__file__).parent.parent
# The slow validators take many seconds on more messages than this.
_SLOW_PEER_LIMIT = 200


def run(seed: int = 0) -> list[Row]:
    rows: list[Row] = []
    for size in SIZES:
        data, case = conversation(size, seed), f"{size:,} messages"
        rows += [*_conversions(data, case), *_validation(data, case), _memory(data, case)]
    return [*rows, _import_time(), _generation_time()]


def _conversions(data: Json, case: str) -> Iterator[Row]:
    text = json.dumps(data)
    ours = model.Conversation.from_dict(data)
    theirs = PydanticConversation.model_validate(data)
    struct = msgspec.convert(data, MsgspecConversation)
    dump = partial(theirs.model_dump, exclude_none=True)
    assert ours.to_dict() == dump() == msgspec.to_builtins(struct) == data
    jobs: dict[str, tuple[float, Work, Work, Work]] = {
        "from_dict": (
            3,
            partial(model.Conversation.from_dict, data),
            partial(PydanticConversation.model_validate, data),
            partial(msgspec.convert, data, MsgspecConversation),
        ),
        "from_json": (
            2,
            partial(model.Conversation.from_json, text),
            partial(PydanticConversation.model_validate_json, text),
            partial(msgspec.json.Decoder(MsgspecConversation).decode, text),
        ),
        "to_dict": (2, ours.to_dict, dump, partial(msgspec.to_builtins, struct)),
        "to_json": (
            1.3,
            ours.to_json,
            partial(theirs.model_dump_json, exclude_none=True),
            partial(msgspec.json.encode, struct),
        ),
    }
    for work, (target, by_us, by_pydantic, by_msgspec) in jobs.items():
        peers = {"Pydantic": by_pydantic, "msgspec": by_msgspec}
        yield from compare(work, case, by_us, peers, {"Pydantic": target})


def _validation(data: Json, case: str) -> Iterator[Row]:
    schema = model.load_schema()
    checks: dict[str, Callable[[Json], object]] = {
        "jsonschema-rs": jsonschema_rs.validator_for(schema).is_valid,
        "fastjsonschema": fastjsonschema.compile(schema),
    }
    if len(data["messages"]) <= _SLOW_PEER_LIMIT:
        checks["jsonschema"] = jsonschema.Draft202012Validator(schema).is_valid
    assert model.is_valid(data) and all(check(data) for check in checks.values())
    peers = {name: partial(check, data) for name, check in checks.items()}
    targets = {"jsonschema-rs": 0.7, "fastjsonschema": 30}
    yield from compare("is_valid", case, partial(model.is_valid, data), peers, targets)


def _memory(data: Json, case: str) -> Row:
    """Strings are shared with `data`, so only the objects count."""
    ours = _bytes_held(partial(model.Conversation.from_dict, data))
    theirs = _bytes_held(partial(PydanticConversation.model_validate, data))
    return Row("memory", case, ours, "Pydantic", theirs, 2, unit="B")


def _bytes_held(build: Work) -> int:
    gc.collect()  # Also empties the free lists, whose reuse would not be traced.
    tracemalloc.start()
    kept = build()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del kept
    return held


def _import_time() -> Row:
    ours, theirs = "import contentblocks", "from langchain_core.messages import AIMessage"
    samples = [(_cpu_seconds(ours), _cpu_seconds(theirs)) for _ in range(7)]
    best_ours, best_theirs = map(min, zip(*samples, strict=True))
    return Row("import", "new process", best_ours, "langchain_core.messages", best_theirs, 5)


def _cpu_seconds(statement: str) -> float:
    code = f"from time import process_time as t; start = t(); {statement}; print(t() - start)"
    return float(subprocess.check_output([sys.executable, "-c", code]))


def _generation_time() -> Row:
    start = time.perf_counter()
    command = [sys.executable, "-m", "contentblocks_codegen", "--check"]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    return Row("generate", "wall clock", time.perf_counter() - start)


if __name__ == "__main__":
    print(table(run()))
