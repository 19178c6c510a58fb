"""What the two OpenAI formats share in serving their clients."""

import time
from dataclasses import replace
from typing import Any

from ...model import Base64Source, Conversation, OtherTool, ToolUseBlock
from ..target import Target
from ..wire.serving import Failure, ReplyWriter, word_for
from ..wire.values import Wire

_ERROR_TYPES = {400: "invalid_request_error", 429: "rate_limit_error", 500: "server_error"}
_ERROR_CODES = {401: "invalid_api_key", 429: "rate_limit_exceeded"}


class OpenAiWriter(ReplyWriter):
    has_refusals = True
    has_text_arguments = True
    interleaves_calls = True

    def __init__(
        self, target: Target, reply_id: str, model: str, request: Conversation | None
    ) -> None:
        super().__init__(target, reply_id, model, request)
        self.created = int(time.time())
        self._custom_tools: set[str] = set()
        self._namespaces: dict[str, Any] = {}
        for tool in (request and request.tools) or ():
            if type(tool) is OtherTool:
                self._note_tool(tool.type.removeprefix(target.extras.prefix), tool.data)

    def _note_tool(self, kind: str, data: Wire) -> None:
        """Other providers are sent these as plain functions."""
        if kind == "custom":
            fields = data["custom"] if type(data.get("custom")) is dict else data
            self._custom_tools.add(str(fields.get("name")))
        elif kind == "namespace" and type(data.get("tools")) is list:
            members = [each for each in data["tools"] if type(each) is dict]
            self._namespaces |= {str(each.get("name")): data.get("name") for each in members}

    def reshapes(self, name: str) -> bool:
        return name in self._custom_tools

    def as_declared(self, call: ToolUseBlock, is_free_text: bool) -> ToolUseBlock:
        options: Wire = {}
        if call.name in self._custom_tools and type(call.arguments) is dict:
            text = call.arguments.get("input")
            if type(text) is str and len(call.arguments) == 1:
                call, is_free_text = replace(call, arguments=text, raw_arguments=None), True
        if is_free_text:
            options["$custom"] = True
        if call.name in self._namespaces:
            options["namespace"] = self._namespaces[call.name]
        if not options:
            return call
        own = (call.provider_options or {}).get(self.target.name, {})
        return replace(call, provider_options={self.target.name: options | own})

    @staticmethod
    def error(failure: Failure) -> tuple[int, Wire]:
        status = failure.usual_status
        code = failure.code or _ERROR_CODES.get(status)
        error = {
            "message": failure.message,
            "type": word_for(status, _ERROR_TYPES),
            "param": None,
            "code": "context_length_exceeded" if failure.is_too_long else code,
        }
        return status, {"error": error}


def base64_of(block: Any) -> str:
    assert type(block.source) is Base64Source
    return block.source.data
