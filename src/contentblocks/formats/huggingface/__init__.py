"""The messages and tools that Hugging Face's chat templates take."""

from ..format import Clues, Format
from .hints import HINTS
from .keys import KEYS
from .request import read_request, write_request
from .target import HuggingFace

FORMAT = Format(
    read_request,
    write_request,
    HuggingFace,
    HINTS,
    KEYS,
    Clues(
        body_keys="messages",
        tool_keys="function name",
        message_keys="content tool_calls tool_call_id",
        roles="tool developer",
        part_types="image_url",
        telling_keys="images videos audios chosen rejected",
        layouts=("role as a word", "opening system message"),
    ),
    model_keys=(),
    body_types=(dict, list),
)
