"""Chat's wire keys, OpenAI's and its compatible vendors', by what it costs to leave them out."""

from ..keys import KeyClasses, Keys

KEYS = Keys(
    request=KeyClasses(
        carried="""model messages tools functions max_tokens max_completion_tokens temperature
            top_p stop tool_choice function_call parallel_tool_calls response_format""",
        harmless="""frequency_penalty logprobs metadata prediction presence_penalty
            prompt_cache_key prompt_cache_options prompt_cache_retention reasoning_effort
            safety_identifier seed service_tier store stream stream_options top_logprobs user
            verbosity
            cache_control chat_template_kwargs enable_thinking min_p models provider random_seed
            reasoning reasoning_format repetition_penalty thinking top_k transforms usage""",
        vital="""messages tools functions tool_choice function_call response_format audio
            logit_bias modalities moderation n web_search_options
            data_sources documents enable_search guardrails guided_choice guided_grammar
            guided_json guided_regex images plugins preset safe_prompt safety_model
            search_parameters search_settings structured_outputs system""",
        harmless_when={
            "logit_bias": lambda biases: not biases,
            "modalities": lambda kinds: kinds == ["text"],
            "n": lambda count: count == 1,
        },
    ),
    content=KeyClasses(
        carried="""content name refusal tool_calls function_call.name function_call.arguments
            tool_call_id id function.name function.arguments custom.name custom.input text
            image_url.url image_url.detail input_audio.data input_audio.format file.file_data
            file.file_id file.filename prompt_cache_breakpoint cache_control
            reasoning reasoning_content reasoning_details thinking_blocks signature""",
        harmless="""annotations closed extra_content format function.parsed_arguments
            function_call.parsed_arguments image_url.format file.format index parsed partial prefix
            provider_specific_fields reasoning_opaque reasoning_text scope thought_signature ttl
            uuid weight""",
        vital="text audio images",
        tags="role type",
    ),
    tool=KeyClasses(
        carried="""function.name function.description function.parameters function.strict
            name description parameters cache_control""",
        tags="type",
    ),
    common="moderation",
)
