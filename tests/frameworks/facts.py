"""What must survive the way through a framework."""

import contentblocks as cb


def facts(conversation):
    found = []
    for _, block in cb.walk(conversation):
        if type(block) is cb.TextBlock and block.text:
            found.append(block.text)
        elif type(block) is cb.ToolUseBlock:
            found.append((block.id, block.name, block.arguments))
        elif type(block) is cb.ReasoningBlock:
            found.append((block.text, block.signature, block.issuer, block.redacted))
        elif type(block) is cb.ToolResultBlock:
            text = block.content if type(block.content) is str else None
            found.append((block.tool_use_id, text, block.result, bool(block.is_error)))
        if block.cache_control:
            found.append(block.cache_control.ttl or "5m")
    return found


def agent_turns(*reasoning):
    """A tool round with something in every field that a store has to keep."""
    question = cb.TextBlock("Weather?", cache_control=cb.CacheControl("1h"), metadata={"pii": 0})
    call = cb.ToolUseBlock("c1", "weather", {"city": "Oslo"}, cache_control=cb.CacheControl())
    result = cb.ToolResultBlock("c1", "No data.", "weather", None, True, cb.CacheControl())
    return cb.Conversation(
        [
            cb.system_message("Be brief."),
            cb.UserMessage([question], "ada", id="m1", metadata={"tenant": 7}),
            cb.AssistantMessage([*reasoning, call], id="m2"),
            cb.ToolMessage([result], id="m3", metadata={"ms": 5}),
        ]
    )


SIGNED = {
    "anthropic": [cb.ReasoningBlock("Hm.", "c2ln", "anthropic"), cb.ReasoningBlock("", "b3Bh", "anthropic", True)],
    "openai": [cb.ReasoningBlock("Hm.", "ZW5j", "openai", provider_options={"openai-responses": {"id": "rs_1"}})],
    "gemini": [cb.ReasoningBlock("Hm.", None, "gemini"), cb.ReasoningBlock("", "Y2Fs", "gemini")],
    "two": [cb.ReasoningBlock("A.", "c2ln", "anthropic"), cb.ReasoningBlock("B.", "eGFp", "xai")],
}  # fmt: skip
