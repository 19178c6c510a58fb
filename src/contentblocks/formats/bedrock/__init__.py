"""Amazon Bedrock's Converse API."""

from ..format import Caching, Clues, Format, writer_in
from .client import client_arguments
from .exports import export_block
from .hints import HINTS
from .keys import KEYS
from .reply import read_response
from .request import read_request, write_request
from .stream import Stream
from .target import Bedrock
from .tuning import TUNING

FORMAT = Format(
    read_request,
    write_request,
    Bedrock,
    HINTS,
    KEYS,
    Clues(
        body_keys="""messages system output toolConfig inferenceConfig modelId stopReason
            additionalModelRequestFields""",
        message_keys="content",
        part_keys="toolUse toolResult cachePoint reasoningContent",
        layouts=("role as a word", "part without a type"),
    ),
    Caching(
        is_automatic=False,
        options={
            "additionalModelRequestFields.thinking": "messages",
            "additionalModelRequestFields.reasoning_config": "messages",
            "additionalModelRequestFields.output_config.effort": "messages",
        },
    ),
    read_response,
    Stream,
    client_arguments=client_arguments,
    export_block=export_block,
    model_keys=("modelId",),
    reply_writer=writer_in(__name__),
    reasoning_keys=("$encoded",),
    is_appendable=True,
    tuning=TUNING,
)
