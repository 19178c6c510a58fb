"""Anthropic's Messages API."""

from ..format import Caching, Clues, Format, writer_in
from .client import client_arguments
from .exports import export_block, export_tool
from .hints import HINTS
from .keys import KEYS
from .reply import read_response
from .request import read_request, write_request
from .stream import Stream
from .target import Anthropic
from .tuning import TUNING

FORMAT = Format(
    read_request,
    write_request,
    Anthropic,
    HINTS,
    KEYS,
    Clues(
        body_keys="messages system max_tokens anthropic_version stop_sequences mcp_servers stop_reason",
        tool_keys="name input_schema",
        message_keys="content",
        part_types="tool_use tool_result server_tool_use redacted_thinking",
        part_keys="source",
        layouts=("role as a word", "thinking as text"),
        reply_key="stop_reason",
    ),
    Caching(
        options={"speed": "system", "thinking": "messages", "output_config.effort": "messages"},
        server_history=("thread",),
        lookback_note="Anthropic's own API may count a run of calls or of results as one block",
    ),
    read_response,
    Stream,
    client_arguments=client_arguments,
    export_block=export_block,
    export_tool=export_tool,
    reply_writer=writer_in(__name__),
    is_appendable=True,
    tuning=TUNING,
)
