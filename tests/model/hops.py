"""Awkward JSON, and what other systems do to it."""

import json
import random
from decimal import Decimal

import contentblocks as cb

NUMBERS = [0, -0.0, 1.0, 0.1, 1e-7, 1e16, 1e22, 2**53, -(2**53) - 1, 1234567890123456789, 10**400]
TEXTS = [
    "",
    "a",
    "\0",
    "a\ud83d",
    "\udc00 \ufffd\0",
    "\ufffd",
    "é😀",
    "10",
    "2",
    "__proto__",
    "$exact",
]


def awkward(rng, depth=3):
    kind = rng.randrange(4 if depth else 2)
    if kind < 2:
        return rng.choice([NUMBERS, [*TEXTS, None, True]][kind])
    values = [awkward(rng, depth - 1) for _ in range(rng.randrange(5))]
    return values if kind == 2 else {rng.choice(TEXTS): value for value in values}


def awkward_conversation(seed):
    rng = random.Random(seed)

    def members():
        return {rng.choice(TEXTS[:-1]): awkward(rng) for _ in range(rng.randrange(4))}

    def text():
        return rng.choice(TEXTS)

    user = [cb.TextBlock(text(), [cb.Citation(text())]), cb.OtherBlock(f"x{text()}", members())]
    call = cb.ToolUseBlock(text(), text(), awkward(rng), provider_options={text(): members()})
    result = cb.ToolResultBlock(text(), [cb.FileBlock(cb.TextSource(text()))], result=members())
    return cb.Conversation(
        [
            cb.UserMessage(user, text(), id=text(), metadata=members()),
            cb.AssistantMessage([call]),
            cb.ToolMessage([result]),
        ],
        [cb.FunctionTool(text(), parameters=members())],
        cb.Settings(
            max_tokens=rng.choice([1, 2**63 + 1]), temperature=rng.choice(NUMBERS), stop=[text()]
        ),
    )


def as_javascript_prints(digits):
    number = float(digits)
    if abs(number) == float("inf"):
        return None
    return int(Decimal(repr(number))) if number.is_integer() and abs(number) < 1e21 else number


def hopped(text):
    """As JavaScript and then jsonb would return it. The interop tests use the real ones."""
    data = json.loads(text, parse_int=as_javascript_prints, parse_float=as_javascript_prints)
    plain = json.dumps(data, sort_keys=True, ensure_ascii=False)
    assert "\\u0000" not in plain.replace("\\\\", "")
    return plain.encode()
