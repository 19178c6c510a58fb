"""Pydantic AI's keys, by what it costs to leave them out."""

from ..keys import KeyClasses, Keys

KEYS = Keys(
    request=KeyClasses(carried="messages"),
    content=KeyClasses(
        tags="outcome state scope provider_name force_download identifier content.identifier content_file_digests",
        harmless="""timestamp request_timestamp duration run_id conversation_id usage model_name
            model_id provider_url pricing_provider canonical_system provider_details finish_reason
            provider_response_id vendor_id vendor_details vendor_metadata content.vendor_metadata metadata id citations
            dynamic_ref context_id tool_kind ui_visibility retry answered_by tool_call_id
            instructions history_digest workspace_ref failed_attempts""",
    ),
    opaque="encrypted_content",
)
