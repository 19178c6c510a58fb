"""The wire keys of Responses, by what it costs to leave them out."""

from ..keys import KeyClasses, Keys

KEYS = Keys(
    request=KeyClasses(
        carried="""model input instructions tools max_output_tokens temperature top_p tool_choice
            parallel_tool_calls text.format""",
        harmless="""access_programs background background_options.completion_window
            context_management image include max_tool_calls metadata prompt_cache_key
            prompt_cache_options prompt_cache_retention provider reasoning safety_identifier
            service_tier storage_routing store stream stream_options text.verbosity top_logprobs
            truncation user""",
        vital="""input instructions tools tool_choice text.format
            background_options.continuation_id conversation moderation previous_response_id
            prompt""",
    ),
    content=KeyClasses(
        carried="""content text refusal annotations image_url file_id file_data file_url filename
            detail summary encrypted_content call_id name arguments input output
            prompt_cache_breakpoint""",
        harmless="""approval_request_id async background caller container_id created_by
            execution fingerprint format id logprobs namespace output_format parsed
            parsed_arguments phase quality server_label size status ttl action""",
        tags="role type",
    ),
    tool=KeyClasses(
        carried="name description parameters strict",
        harmless="allowed_callers async defer_loading",
        vital="output_schema",
        tags="type",
    ),
    common="moderation",
    opaque="encrypted_content fingerprint",
)
