"""Anthropic's wire keys, by what it costs to leave them out."""

from ..keys import KeyClasses, Keys

KEYS = Keys(
    request=KeyClasses(
        carried="""model messages system tools max_tokens temperature top_p stop_sequences
            tool_choice output_config.format output_format""",
        harmless="""anthropic_beta anthropic_version betas billing_policy cache_control
            context_management diagnostics fallback_credit_token fallbacks metadata
            output_config.effort output_config.task_budget server_timeout_minutes service_tier
            speed stream thinking top_k user_profile_id workspace_id""",
        vital="""messages system tools tool_choice stop_sequences output_config.format
            output_format compaction container inference_geo mcp_servers resumption thread""",
        harmless_when={
            "inference_geo": lambda region: region == "global",
            # With a token, the request continues a turn that only the server has.
            "resumption": lambda value: type(value) is dict and not value.get("token"),
        },
    ),
    content=KeyClasses(
        carried="""content text thinking signature data id name input tool_use_id is_error status
            title cache_control citations source.data source.url source.file_id
            source.media_type""",
        harmless="caller server_name toolset_name transformations clear_at output_config parsed_output",
        vital="context",
        tags="role type source.type",
    ),
    tool=KeyClasses(
        carried="name description input_schema strict cache_control",
        harmless="allowed_callers defer_loading eager_input_streaming",
        vital="input_examples",
        tags="type",
    ),
    opaque="encrypted_content encrypted_stdout encrypted_index",
)
