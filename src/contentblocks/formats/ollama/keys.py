"""Ollama's wire keys, by what it costs to leave them out."""

from ..keys import KeyClasses, Keys

_TUNING = """embedding_only f16_kv frequency_penalty logits_all low_vram main_gpu min_p mirostat
    mirostat_eta mirostat_tau num_batch num_ctx num_gpu num_keep num_thread numa penalize_newline
    presence_penalty repeat_last_n repeat_penalty seed tfs_z top_k typical_p use_mlock use_mmap
    vocab_only"""

KEYS = Keys(
    request=KeyClasses(
        carried="""model messages tools format options.num_predict options.temperature
            options.top_p options.stop""",
        harmless="keep_alive logprobs stream think top_logprobs"
        + "".join(f" options.{name}" for name in _TUNING.split()),
        vital="messages tools format",
    ),
    content=KeyClasses(
        carried="""content thinking images tool_calls tool_name tool_call_id id function.name
            function.arguments""",
        harmless="function.index name",
        vital="images tool_calls",
        tags="role type",
    ),
    tool=KeyClasses(carried="function.name function.description function.parameters", tags="type"),
)
