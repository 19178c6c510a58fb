"""OpenAI's Chat Completions API, and the vendors that are compatible with it."""

from ..format import Caching, Clues, Format, writer_in
from .client import client_arguments
from .exports import export_block, export_tool
from .hints import HINTS
from .keys import KEYS
from .reply import read_response
from .request import read_request, write_request
from .stream import Stream
from .target import Chat
from .tuning import TUNING

FORMAT = Format(
    read_request,
    write_request,
    Chat,
    HINTS,
    KEYS,
    Clues(
        body_keys="messages max_tokens choices max_completion_tokens n stream_options response_format",
        tool_keys="function",
        message_keys="content tool_calls tool_call_id",
        roles="developer tool",
        part_types="image_url input_text output_text",
        layouts=(
            "role as a word",
            "opening system message",
            "arguments as text",
            "thinking as text",
        ),
        is_common=True,
    ),
    Caching(
        options={
            "prompt_cache_key": "tools",
            "service_tier": "tools",
            "verbosity": "tools",
            "reasoning_effort": "tools",
            "reasoning": "messages",
        }
    ),
    read_response,
    Stream,
    client_arguments=client_arguments,
    export_block=export_block,
    export_tool=export_tool,
    reply_writer=writer_in(__name__),
    reasoning_keys=("$detail", "$in", "$keys", "$part", "$on", "id", "format", "index"),
    is_appendable=True,
    tuning=TUNING,
)
