"""Seeded agent runs in the canonical form, for measuring."""

import base64
import random
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

SIZES = (5, 200, 10_000)

_VOCABULARY = """
the a of to and in is that for it with as on this be are from or not we can file test function
error value line module return request cache config build fails passes should because change
import result check update read first next then which when after before number list string
"""
_WORDS = [*_VOCABULARY.split() * 4, "café", "naïve", "→", '"quoted"', "done.\n", "`main()`"]
_PNG = b"\x89PNG\r\n\x1a\n"
_TOOLS: dict[str, dict[str, str]] = {
    "read_file": {"path": "string", "limit": "integer"},
    "search": {"query": "string", "paths": "array", "ignore_case": "boolean"},
    "run_command": {"command": "string"},
    "edit_file": {"path": "string", "old": "string", "new": "string"},
}


def conversation(messages: int, seed: int = 0) -> Json:
    """An agent run of exactly this many messages (two or more), as plain data.

    Every call is answered and the run ends where the model speaks next, so providers accept it.
    """
    if messages < 2:
        raise ValueError("a run has at least two messages")
    run = Run(seed)
    history = [run.system() for _ in range(1 + messages % 2)]
    history[-1]["content_blocks"][-1]["cache_control"] = {"type": "ephemeral"}
    history.append(run.user())
    while len(history) < messages:
        history += run.tool_round() if run.chance(0.7) else [run.answer(), run.user()]
    return {
        "messages": history,
        "tools": [run.tool(name) for name in _TOOLS],
        "settings": {"model": "claude-sonnet-4-5", "max_tokens": 4096},
    }


class Run:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def words(self, least: int, most: int) -> str:
        return " ".join(self.random.choices(_WORDS, k=self.random.randint(least, most)))

    def base64(self, size: int, prefix: bytes = b"") -> str:
        return base64.b64encode(prefix + self.random.randbytes(size)).decode()

    def text(self, least: int, most: int) -> Json:
        return {"type": "text", "text": self.words(least, most).strip()}

    def system(self) -> Json:
        return {"role": "system", "content_blocks": [self.text(80, 200)]}

    def user(self) -> Json:
        blocks = [self.text(5, 60)]
        if self.chance(0.1):
            source = {"type": "base64", "data": self.base64(600, _PNG)}
            blocks.append({"type": "image", "source": source, "media_type": "image/png"})
        return {"role": "user", "content_blocks": blocks}

    def reasoning(self) -> list[Json]:
        block = {"type": "reasoning", "text": self.words(10, 60), "signature": self.base64(120)}
        return [{**block, "issuer": "anthropic"}] if self.chance(0.3) else []

    def answer(self) -> Json:
        return {"role": "assistant", "content_blocks": [*self.reasoning(), self.text(20, 120)]}

    def tool_round(self) -> list[Json]:
        calls = [self.call() for _ in range(self.random.choice([1, 1, 1, 2, 3]))]
        remark = [self.text(5, 25)] if self.chance(0.6) else []
        return [
            {"role": "assistant", "content_blocks": [*self.reasoning(), *remark, *calls]},
            {"role": "tool", "content_blocks": [self.result(call) for call in calls]},
        ]

    def call(self) -> Json:
        name = self.random.choice(list(_TOOLS))
        arguments = {key: self.argument(kind) for key, kind in _TOOLS[name].items()}
        call_id = f"call_{self.random.getrandbits(96):024x}"
        return {"type": "tool_use", "id": call_id, "name": name, "arguments": arguments}

    def argument(self, kind: str) -> object:
        if kind == "array":
            return [self.words(1, 2) for _ in range(self.random.randint(1, 3))]
        if kind == "integer":
            return self.random.randint(1, 500)
        return self.chance(0.5) if kind == "boolean" else self.words(1, 8)

    def result(self, call: Json) -> Json:
        block: Json = {"type": "tool_result", "tool_use_id": call["id"]}
        block["content"] = self.words(5, 100) if self.chance(0.85) else [self.text(5, 100)]
        return {**block, "is_error": True} if self.chance(0.05) else block

    def tool(self, name: str) -> Json:
        properties = {
            key: {"type": kind, "description": self.words(3, 10)}
            | ({"items": {"type": "string"}} if kind == "array" else {})
            for key, kind in _TOOLS[name].items()
        }
        return {
            "type": "function",
            "name": name,
            "description": self.words(10, 30),
            "parameters": {"type": "object", "properties": properties, "required": [*properties]},
        }
