"""One canonical form for LLM conversations, with lossless adapters for providers' formats."""

from . import caching, migration, model
from .caching import *  # noqa: F403
from .checks import check, repair
from .facts import ModelFacts, model_facts, override_model
from .formats.registry import FORMATS
from .formats.requests import client_arguments, read_request, write_request
from .formats.responses import StreamReader, read_response, read_stream
from .formats.wire.replies import Delta
from .migration import *  # noqa: F403
from .model import *  # noqa: F403
from .reports import Change, FormatError, LossError, Problem, ProviderError
from .version import __version__

__all__ = [
    "FORMATS",
    "Change",
    "Delta",
    "FormatError",
    "LossError",
    "ModelFacts",
    "Problem",
    "ProviderError",
    "StreamReader",
    "__version__",
    "check",
    "client_arguments",
    "model_facts",
    "override_model",
    "read_request",
    "read_response",
    "read_stream",
    "repair",
    "write_request",
]
__all__ += model.__all__
__all__ += caching.__all__
__all__ += migration.__all__
