"""Gives a reply's calls the names that the caller gave the tools and their arguments."""

from ..adapt import rules
from ..model import Conversation, FunctionTool, Response, ToolUseBlock, checked_copy
from .target import Target
from .wire.arguments import keep_long_numbers
from .wire.tool_names import given_name, wire_name


class GivenNames:
    def __init__(self, target: Target, request: Conversation | None) -> None:
        self.spells_keys = bool(target.dialects and target.dialects.tool.property_name)
        """Whether the names of arguments may have been escaped."""
        self._renames = rules.TOOL_NAME.code not in target.tolerates
        self._by_wire_name: dict[str, str] = {}
        if request is not None:
            request = checked_copy(request, "Conversation")
            names = [tool.name for tool in request.tools or () if type(tool) is FunctionTool]
            names += [call.name for message in request.messages for call in message.tool_calls]
            self._by_wire_name = {name: name for name in names}
            for name in set(names):
                if (sent := wire_name(name, target.tool_name)) != name:
                    self._by_wire_name[sent] = name

    def of(self, name: str) -> str:
        return self._by_wire_name.get(name) or given_name(name) if self._renames else name

    def restore(self, response: Response) -> Response:
        for block in response.message.content_blocks:
            if type(block) is ToolUseBlock:
                block.name = self.of(block.name)
                self.restore_keys(block)
                keep_long_numbers(block)
        return response

    def restore_keys(self, call: ToolUseBlock) -> None:
        arguments = call.arguments
        if self.spells_keys and type(arguments) is dict and "_x" in "".join(arguments):
            restored = {given_name(key): value for key, value in arguments.items()}
            if len(restored) == len(arguments) and restored.keys() != arguments.keys():
                call.arguments, call.raw_arguments = restored, None
