"""One canonical form for LLM conversations, with lossless adapters for providers' formats."""

from . import model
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
from .checks import check, repair
from .codes import Code
from .detection import detect_format
from .facts import ModelFacts, model_facts, override_model
from .formats.format import Format
from .formats.registry import FORMATS, FormatName, register_format
from .formats.wire.replies import Delta
from .migration import migrate
from .model import *
from .reports import Change, FormatError, LossError, Problem, ProviderError
from .requests import client_arguments, convert_request, read_request, write_request
from .responses import read_response
from .serving import (
    ServedError,
    StreamConverter,
    encode_event,
    stream_media_type,
    write_error,
    write_response,
    write_stream,
)
from .streams import StreamReader, read_stream
from .version import __version__

__all__ = [
    "FORMATS",
    "Breakpoint",
    "BreakpointPlan",
    "CacheReport",
    "Change",
    "Code",
    "Delta",
    "Format",
    "FormatError",
    "FormatName",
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
    "check",
    "client_arguments",
    "convert_request",
    "detect_format",
    "encode_event",
    "explain_cache",
    "migrate",
    "model_facts",
    "override_model",
    "plan_breakpoints",
    "price_run",
    "read_request",
    "read_response",
    "read_stream",
    "register_format",
    "repair",
    "stream_media_type",
    "write_error",
    "write_request",
    "write_response",
    "write_stream",
]
__all__ += model.__all__
