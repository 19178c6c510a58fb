"""One canonical form for LLM conversations, with lossless adapters for providers' formats."""

from importlib import import_module
from typing import TYPE_CHECKING

from . import model
from .checks import check, repair
from .codes import Code
from .counting.prompts import count_tokens
from .detection import detect_format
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
from .formats.registry import FORMATS, FormatName, register_format
from .formats.wire.replies import Delta
from .model import *
from .reports import Change, FormatError, LossError, Problem, ProviderError
from .requests import client_arguments, convert_request, read_request, write_request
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
    ".trimming": "BudgetError trim",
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
    from .trimming import BudgetError, trim
    from .typed import call_tool, parse_reply, response_format_from, tool_from
else:

    def __getattr__(name: str) -> object:
        for module, names in _NAMES_IN.items():
            if name in names.split():
                value = globals()[name] = getattr(import_module(module, __name__), name)
                return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


__all__ = [
    "FORMATS",
    "Breakpoint",
    "BreakpointPlan",
    "BudgetError",
    "CacheReport",
    "Change",
    "Code",
    "Delta",
    "Format",
    "FormatError",
    "FormatName",
    "History",
    "LossError",
    "ModelFacts",
    "Problem",
    "ProviderError",
    "RunCost",
    "ServedError",
    "StreamConverter",
    "StreamReader",
    "__version__",
    "apply_breakpoints",
    "assistant_message",
    "call_tool",
    "check",
    "client_arguments",
    "convert_request",
    "count_tokens",
    "detect_format",
    "encode_event",
    "explain_cache",
    "map_text",
    "migrate",
    "model_facts",
    "override_model",
    "parse_reply",
    "pending_calls",
    "plan_breakpoints",
    "price_run",
    "read_request",
    "read_response",
    "read_stream",
    "register_format",
    "repair",
    "response_format_from",
    "result_from_mcp",
    "stream_media_type",
    "system_message",
    "tool_from",
    "tool_from_mcp",
    "tool_message",
    "total_usage",
    "trim",
    "user_message",
    "write_error",
    "write_request",
    "write_response",
    "write_stream",
]
__all__ += model.__all__
