"""LangChain's keys, by what it costs to leave them out."""

from ..keys import KeyClasses, Keys

KEYS = Keys(
    request=KeyClasses(carried="messages"),
    content=KeyClasses(
        tags="""lc type status index source_type role example chunk_position tool_call_chunks
            partial_json response_metadata.output_version
            response_metadata.model_provider reasoning_content.type""",
        harmless="""id artifact usage_metadata annotations citations phase caller error metadata
            extras logprobs input args arguments""",
        harmless_groups="response_metadata additional_kwargs",
        vital="additional_kwargs.audio additional_kwargs.tool_outputs",
    ),
    opaque="encrypted_content",
)
