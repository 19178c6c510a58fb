"""The generated package beside Pydantic, msgspec, two frameworks and three validators."""

import compileall
import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

import fastjsonschema
import jsonschema
import jsonschema_rs
import msgspec

import contentblocks_model as model

from .conversations import SIZES, Json, conversation
from .model_frameworks import langchain_jobs, pydantic_ai_jobs
from .model_peers import MsgspecConversation, PydanticConversation
from .timing import Row, Work, compare, table, traced_bytes

Jobs = dict[str, Work]
"""What one contender can do with a conversation, by the name of our call."""
Peers = Mapping[str, Callable[[Json], Jobs]]
Targets = Mapping[tuple[str, str], float]

ROOT = Path(__file__).parent.parent
# The slow validators take many seconds on more messages than this.
_SLOW_PEER_LIMIT = 200
_TARGETS = {
    ("from_dict", "Pydantic"): 3,
    ("from_json", "Pydantic"): 2,
    ("to_dict", "Pydantic"): 2,
    ("to_json", "Pydantic"): 1.3,
    ("is_valid", "jsonschema-rs"): 0.7,
    ("is_valid", "fastjsonschema"): 30,
}


def run(seed: int = 0) -> list[Row]:
    rows: list[Row] = []
    for size in SIZES:
        data, case = conversation(size, seed), f"{size:,} messages"
        rows += [*speed(data, case, MAIN_PEERS | _OTHER_PEERS, _TARGETS), _memory(data, case)]
        # A framework's history holds neither tools nor settings.
        rows += speed({"messages": data["messages"]}, f"{case}, no tools", _FRAMEWORKS, {})
    return [*rows, _import_time(), _generation_time()]


def speed(data: Json, case: str, peers: Peers, targets: Targets) -> Iterator[Row]:
    """A row for each of our calls and each peer that has its like."""
    theirs = {peer: jobs(data) for peer, jobs in peers.items()}
    for work, ours in our_jobs(data).items():
        if rivals := {peer: jobs[work] for peer, jobs in theirs.items() if work in jobs}:
            wanted = {peer: target for (name, peer), target in targets.items() if name == work}
            yield from compare(work, case, ours, rivals, wanted)


def our_jobs(data: Json) -> Jobs:
    built = model.Conversation.from_dict(data)
    assert built.to_dict() == data and model.is_valid(data)
    return {
        "from_dict": partial(model.Conversation.from_dict, data),
        "from_json": partial(model.Conversation.from_json, json.dumps(data)),
        "to_dict": built.to_dict,
        "to_json": built.to_json,
        "is_valid": partial(model.is_valid, data),
    }


def _pydantic(data: Json) -> Jobs:
    built = PydanticConversation.model_validate(data)
    assert built.model_dump(exclude_none=True) == data
    return {
        "from_dict": partial(PydanticConversation.model_validate, data),
        "from_json": partial(PydanticConversation.model_validate_json, json.dumps(data)),
        "to_dict": partial(built.model_dump, exclude_none=True),
        "to_json": partial(built.model_dump_json, exclude_none=True),
    }


def _msgspec(data: Json) -> Jobs:
    built = msgspec.convert(data, MsgspecConversation)
    assert msgspec.to_builtins(built) == data
    return {
        "from_dict": partial(msgspec.convert, data, MsgspecConversation),
        "from_json": partial(msgspec.json.Decoder(MsgspecConversation).decode, json.dumps(data)),
        "to_dict": partial(msgspec.to_builtins, built),
        "to_json": partial(msgspec.json.encode, built),
    }


def _validating(check: Callable[[Json], object], data: Json) -> Jobs:
    assert check(data)
    return {"is_valid": partial(check, data)}


def _jsonschema(data: Json) -> Jobs:
    check = jsonschema.Draft202012Validator(model.load_schema()).is_valid
    return _validating(check, data) if len(data["messages"]) <= _SLOW_PEER_LIMIT else {}


RUST_VALIDATOR = jsonschema_rs.validator_for(model.load_schema())
MAIN_PEERS = {"Pydantic": _pydantic, "jsonschema-rs": partial(_validating, RUST_VALIDATOR.is_valid)}
_OTHER_PEERS = {
    "msgspec": _msgspec,
    "fastjsonschema": partial(_validating, fastjsonschema.compile(model.load_schema())),
    "jsonschema": _jsonschema,
}
_FRAMEWORKS = {"pydantic-ai": pydantic_ai_jobs, "LangChain": langchain_jobs}


def _memory(data: Json, case: str) -> Row:
    """Strings are shared with `data`, so only the objects count."""
    ours, _ = traced_bytes(partial(model.Conversation.from_dict, data))
    theirs, _ = traced_bytes(partial(PydanticConversation.model_validate, data))
    return Row("memory", case, ours, "Pydantic", theirs, 2, unit="B")


def _import_time() -> Row:
    for folder in ("src", "generated"):  # as an install does, and did for the peer
        compileall.compile_dir(ROOT / folder, quiet=1)
    ours, theirs = "import contentblocks", "import langchain_core.messages"
    samples = [(cpu_seconds(ours), cpu_seconds(theirs)) for _ in range(7)]
    best_ours, best_theirs = map(min, zip(*samples, strict=True))
    return Row("import", "new process", best_ours, "langchain_core.messages", best_theirs, 5)


def cpu_seconds(statement: str, folder: Path | None = None) -> float:
    code = f"from time import process_time as t; start = t(); {statement}; print(t() - start)"
    return float(subprocess.check_output([sys.executable, "-c", code], cwd=folder))


def _generation_time() -> Row:
    start = time.perf_counter()
    command = [sys.executable, "-m", "contentblocks_codegen", "--check"]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    return Row("generate", "wall clock", time.perf_counter() - start)


if __name__ == "__main__":
    print(table(run()))
