"""LangChain's messages, as objects or as `messages_to_dict` gives them."""

from ..format import Clues, Format
from .exports import export_block
from .hints import HINTS
from .keys import KEYS
from .request import as_json, read_request, write_request
from .target import LangChain

FORMAT = Format(
    read_request,
    write_request,
    LangChain,
    HINTS,
    KEYS,
    Clues(message_keys="data kwargs", is_strict=True),
    export_block=export_block,
    model_keys=(),
    body_types=(list, dict),
    as_json=as_json,
)
