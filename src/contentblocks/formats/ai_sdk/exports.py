"""The parts that only the AI SDK has, for other formats."""

from ...model import ContentBlock
from ..wire.exports import all_or_none, exported_call, exported_result, take_values
from ..wire.values import Wire

OPAQUE_KEYS = ("encryptedContent", "encrypted_content")
# These are between the SDK and its user, and no model is shown them.
_NOT_FOR_MODELS = ("tool-approval-request", "step-start")


def export_block(name: str, part: Wire) -> list[ContentBlock] | None:
    if name == "tool-call":  # one that the provider ran itself
        return all_or_none(exported_call(*take_values(part, "toolCallId", "toolName", "input")))
    if name == "tool-result" and type(output := part.get("output")) is dict:
        failed = str(output.pop("type", None)).startswith(("error", "execution"))
        value = output.pop("value" if "value" in output else "reason", None)
        call_id, _ = take_values(part, "toolCallId", "toolName")
        return all_or_none(exported_result(call_id, value, failed, OPAQUE_KEYS))
    return [] if name in _NOT_FOR_MODELS else None
