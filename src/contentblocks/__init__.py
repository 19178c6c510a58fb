"""One canonical form for LLM conversations, with lossless adapters for providers' formats."""

import re
from importlib import import_module
from typing import TYPE_CHECKING

from . import model
from .checks import check, repair
from .codes import Code
from .counting import count_tokens
from .everyday import (
    assistant_message,
    pending_calls,
    system_message,
    tool_message,
    total_usage,
    user_message,
)
from .facts import ModelFacts, model_facts, override_model
from .formats.format import Format
from .formats.registering import register_format
from .formats.registry import FORMATS, FormatName
from .formats.wire.assembler import Delta
from .model import *
from .reports import BudgetError, Change, FormatError, LossError, Problem, ProviderError
from .requests import (
    client_arguments,
    convert_request,
    detect_format,
    read_request,
    write_request,
)
from .responses import read_response
from .streams import StreamReader, read_stream
from .version import __version__

# Few programs need all of these, so each module is imported when one of its names is first used.
_NAMES_IN = {
    ".caching": "Breakpoint BreakpointPlan CacheReport RunCost apply_breakpoints explain_cache plan_breakpoints price_run",
    ".history": "History",
    ".mcp": "result_from_mcp tool_from_mcp",
    ".migration": "migrate",
    ".redaction": "map_text",
    ".serving": "ServedError StreamConverter encode_event stream_media_type write_error write_response write_stream",
    ".trimming": "trim",
    ".typed": "call_tool parse_reply response_format_from tool_from",
}

if TYPE_CHECKING:
    from .caching import (
        Breakpoint,
        BreakpointPlan,
        CacheReport,
        RunCost,
        apply_breakpoints,
        explain_cache,
        plan_breakpoints,
        price_run,
    )
    from .history import History
    from .mcp import result_from_mcp, tool_from_mcp
    from .migration import migrate
    from .redaction import map_text
    from .serving import (
        ServedError,
        StreamConverter,
        encode_event,
        stream_media_type,
        write_error,
        write_response,
        write_stream,
    )
    from .trimming import trim
    from .typed import call_tool, parse_reply, response_format_from, tool_from
else:

    def __getattr__(name: str) -> object:
        for module, names in _NAMES_IN.items():
            if name in names.split():
                value = globals()[name] = getattr(import_module(module, __name__), name)
                return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


# fmt: off
__all__ = [  # noqa: RUF022
    # Building a conversation
    "system_message", "user_message", "assistant_message", "tool_message", "pending_calls", "migrate",
    # Requests
    "read_request", "write_request", "convert_request", "client_arguments", "detect_format", "check", "repair",
    "Change", "Problem", "Code", "FormatError", "LossError",
    # Replies
    "read_response", "read_stream", "total_usage", "StreamReader", "Delta", "ProviderError",
    # Serving replies
    "write_response", "write_stream", "write_error", "encode_event", "stream_media_type", "StreamConverter", "ServedError",
    # Agents
    "History", "count_tokens", "trim", "map_text", "BudgetError",
    "tool_from", "call_tool", "response_format_from", "parse_reply", "tool_from_mcp", "result_from_mcp",
    # Prompt caching
    "plan_breakpoints", "apply_breakpoints", "explain_cache", "price_run", "Breakpoint", "BreakpointPlan", "CacheReport", "RunCost",
    # Formats and models
    "FORMATS", "Format", "FormatName", "register_format", "model_facts", "override_model", "ModelFacts",
    "__version__",
]
# fmt: on
__all__ += model.__all__

# What few programs need of the generated package can be imported from here, but is not listed.
_UNLISTED = re.compile(
    r"(?!message|content_block).+_from_(dict|json)"
    r"|core_copy|from_asdict|objects_in|pointer_steps?|render_block|unique_members"
    r"|(label|worded)_fields|other_keys_field"
)
if not TYPE_CHECKING:
    __all__ = [name for name in __all__ if not _UNLISTED.fullmatch(name)]


def __dir__() -> list[str]:
    return __all__
