"""OpenAI's Responses API."""

from ..format import Caching, Clues, Format, writer_in
from .client import client_arguments
from .exports import export_block, export_tool
from .hints import HINTS
from .keys import KEYS
from .reply import read_response
from .request import read_request, write_request
from .stream import Stream
from .target import SERVER_STATE, Responses
from .tuning import TUNING

FORMAT = Format(
    read_request,
    write_request,
    Responses,
    HINTS,
    KEYS,
    Clues(
        body_keys="input output stream_options",
        tool_keys="name",
        message_keys="content call_id",
        roles="developer",
        part_types="input_text output_text input_image input_file",
        layouts=("role as a word", "opening system message"),
        has_roleless_items=True,
    ),
    Caching(
        options={
            "prompt_cache_key": "tools",
            "service_tier": "tools",
            "text.verbosity": "tools",
            "reasoning.effort": "tools",
        },
        server_history=SERVER_STATE,
    ),
    read_response,
    Stream,
    client_arguments=client_arguments,
    export_block=export_block,
    export_tool=export_tool,
    messages_key="input",
    reply_writer=writer_in(__name__),
    reasoning_keys=("$in", "$same_item", "id", "format"),
    is_appendable=True,
    tuning=TUNING,
)
