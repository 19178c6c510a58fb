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
from .facts import ModelFacts, model_facts, override_model
from .formats.registry import FORMATS
from .formats.requests import client_arguments, read_request, write_request
from .formats.responses import StreamReader, read_response, read_stream
from .formats.stored import write_response
from .formats.wire.replies import Delta
from .migration import migrate
from .model import *  # noqa: F403
from .reports import Change, FormatError, LossError, Problem, ProviderError
from .version import __version__

__all__ = [
    "FORMATS",
    "Breakpoint",
    "BreakpointPlan",
    "CacheReport",
    "Change",
    "Delta",
    "FormatError",
    "LossError",
    "ModelFacts",
    "Problem",
    "ProviderError",
    "RunCost",
    "StreamReader",
    "__version__",
    "apply_breakpoints",
    "check",
    "client_arguments",
    "explain_cache",
    "migrate",
    "model_facts",
    "override_model",
    "plan_breakpoints",
    "price_run",
    "read_request",
    "read_response",
    "read_stream",
    "repair",
    "write_request",
    "write_response",
]
__all__ += model.__all__
