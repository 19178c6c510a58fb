"""Each framework's format beside its own load and dump, and `--from auto` beside a named format."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from langchain_core.messages import messages_from_dict, messages_to_dict
from pydantic_ai.messages import ModelMessagesTypeAdapter

import contentblocks as cb

from .conversations import conversation
from .timing import Row, compare

_PEERS = {
    "langchain": ("LangChain", messages_from_dict, messages_to_dict),
    "pydantic-ai": (
        "Pydantic AI",
        ModelMessagesTypeAdapter.validate_python,
        partial(ModelMessagesTypeAdapter.dump_python, mode="json"),
    ),
}
_RECORDS = 10_000


def run(seed: int = 0) -> list[Row]:
    rows: list[Row] = []
    for format in (*_PEERS, "otel", "huggingface", "sharegpt"):
        for size in (5, 200, 10_000):
            whole = cb.Conversation.from_dict(conversation(size, seed))
            rows += _race_format(cb.Conversation(whole.messages), format, f"{size:,} messages")
    return [*rows, _race_auto(seed)]


def _race_format(whole: cb.Conversation, format: str, case: str) -> Iterator[Row]:
    write = partial(cb.write_request, whole, format, lossy=True)
    body, loaders, dumpers = write()[0], {}, {}
    if format in _PEERS:
        name, load, dump = _PEERS[format]
        body = dump(objects := load(body))
        loaders, dumpers = {name: partial(load, body)}, {name: partial(dump, objects)}
    yield from compare(f"read {format}", case, partial(cb.read_request, body, format), loaders, 5)
    yield from compare(f"write {format}", case, write, dumpers, 5)


def _race_auto(seed: int) -> Row:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "requests.jsonl")
        with path.open("w") as file:
            for index in range(_RECORDS):
                whole = cb.Conversation.from_dict(conversation(5, seed + index))
                print(
                    json.dumps(
                        cb.write_request(whole, "openai-chat", model="gpt-4.1", lossy=True)[0]
                    ),
                    file=file,
                )
        pairs = [[_convert(path, source) for source in ("auto", "openai-chat")] for _ in range(3)]
    auto, named = map(min, zip(*pairs, strict=True))
    return Row("convert --from auto", f"{_RECORDS:,} records", auto, "a named format", named)


def _convert(path: Path, source: str) -> float:
    start = os.times()
    command = [sys.executable, "-m", "contentblocks", "convert", str(path), "--from", source]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    end = os.times()
    return end.children_user + end.children_system - start.children_user - start.children_system
