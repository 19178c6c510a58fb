"""The parts that only the AI SDK has, for other formats."""

from typing import Any

from ...model import OtherBlock
from ..wire.steps import step_call, step_result, steps

OPAQUE_KEYS = ("encryptedContent", "encrypted_content")
# These are between the SDK and its user, and no model is shown them.
_NOT_FOR_MODELS = ("tool-approval-request", "step-start")


def export_block(name: str, block: OtherBlock) -> list[Any] | None:
    part = block.data
    if name == "tool-call":  # one that the provider ran itself
        return steps(step_call(part.get("toolCallId"), part.get("toolName"), part.get("input")))
    if name == "tool-result" and type(output := part.get("output")) is dict:
        failed = str(output.get("type")).startswith(("error", "execution"))
        value = output.get("value", output.get("reason"))
        return steps(step_result(part.get("toolCallId"), value, failed, OPAQUE_KEYS))
    return [] if name in _NOT_FOR_MODELS else None
