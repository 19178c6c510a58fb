"""The generated package beside Pydantic, msgspec, two frameworks and three validators."""

import compileall
import json
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

import fastjsonschema
import jsonschema
import jsonschema_rs
import msgspec

import contentblocks
import contentblocks_model as model

from .conversations import SIZES, Json, conversation
from .model_frameworks import langchain_jobs, pydantic_ai_jobs
from .model_peers import MsgspecConversation, PydanticConversation
from .timing import Row, Work, compare, table, traced_bytes

Jobs = dict[str, Work]
"""What one contender can do with a conversation, by the name of our call."""
Peers = Mapping[str, Callable[[Json], Jobs]]

# The slow validators take many seconds on more messages than this.
_SLOW_PEER_LIMIT = 200


def run(seed: int = 0) -> list[Row]:
    rows: list[Row] = []
    for size in SIZES:
        data, case = conversation(size, seed), f"{size:,} messages"
        rows += [*speed(data, case, MAIN_PEERS | _OTHER_PEERS), _memory(data, case)]
        # A framework's history holds neither tools nor settings.
        rows += speed({"messages": data["messages"]}, f"{case}, no tools", _FRAMEWORKS)
    return [*rows, _import_time()]


def speed(data: Json, case: str, peers: Peers) -> Iterator[Row]:
    """A row for each of our calls and each peer that has its like."""
    theirs = {peer: jobs(data) for peer, jobs in peers.items()}
    for work, ours in our_jobs(data).items():
        if rivals := {peer: jobs[work] for peer, jobs in theirs.items() if work in jobs}:
            yield from compare(work, case, ours, rivals)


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
    return Row("memory", case, ours, "Pydantic", theirs, unit="B")


def _import_time() -> Row:
    for package in (contentblocks, model):  # as an install does, and did for the peer
        compileall.compile_dir(Path(package.__file__).parent, quiet=1)
    ours, theirs = "import contentblocks", "import langchain_core.messages"
    samples = [(cpu_seconds(ours), cpu_seconds(theirs)) for _ in range(7)]
    best_ours, best_theirs = map(min, zip(*samples, strict=True))
    return Row("import", "new process", best_ours, "langchain_core.messages", best_theirs)


def cpu_seconds(statement: str, folder: Path | None = None) -> float:
    code = f"from time import process_time as t; start = t(); {statement}; print(t() - start)"
    return float(subprocess.check_output([sys.executable, "-c", code], cwd=folder))


if __name__ == "__main__":
    print(table(run()))
