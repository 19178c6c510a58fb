"""Small conversations, and what their bodies hold."""

from dataclasses import replace

import contentblocks as cb

CLAUDE = "claude-sonnet-4-6"
GPT = "gpt-5.6"
BEDROCK_CLAUDE = "us.anthropic.claude-sonnet-4-6"
LIMITED = [
    ("anthropic", CLAUDE),
    ("bedrock", BEDROCK_CLAUDE),
    ("openai-chat", "anthropic/claude-sonnet-4.6"),
]
UNLIMITED = [("openai-chat", GPT), ("openai-responses", GPT)]
LONG = "Keep to the house style in every answer. " * 400
PNG = cb.ImageBlock(cb.Base64Source("iVBORw0KGgo="), "image/png")
THOUGHT = cb.ReasoningBlock("Let me see.", "c2ln", "anthropic")
AUTOMATIC = {"anthropic": {"cache_control": {"type": "ephemeral"}}}

_MARK_KEYS = ("cache_control", "cachePoint", "prompt_cache_breakpoint")


def system(text=LONG):
    return cb.SystemMessage([cb.TextBlock(text)])


def user(text="Hello."):
    return cb.UserMessage([cb.TextBlock(text)])


def assistant(text="Hi."):
    return cb.AssistantMessage([cb.TextBlock(text)])


def tool(name="search", description="Finds things."):
    return cb.FunctionTool(name, description, {"type": "object"})


def tool_round(width=1, name="c", thinking=False, arguments=None):
    ids = [f"{name}{n}" for n in range(width)]
    calls = [cb.ToolUseBlock(id, "search", arguments or {"q": id}) for id in ids]
    return [
        cb.AssistantMessage([THOUGHT] * thinking + calls),
        cb.ToolMessage([cb.ToolResultBlock(id, f"Found {id}.") for id in ids]),
    ]


def request(*messages, tools=None, model=CLAUDE, options=None, **settings):
    settings = cb.Settings(model, 1024, **settings)
    return cb.Conversation(list(messages), tools, settings, options)


def extended(conversation, *messages):
    return replace(conversation, messages=[*conversation.messages, *messages])


def stored(conversation):
    return cb.Conversation.from_json(conversation.to_json())


def wire_ttls(body):
    """The lifetime of each mark in a body, in the order in which the provider reads them."""
    parts = ("tools", "toolConfig", "system", "messages", "input")
    top = {"cache_control": body["cache_control"]} if "cache_control" in body else {}
    return list(_ttls([*(body.get(part) for part in parts), top]))


def _ttls(value):
    if isinstance(value, list):
        for item in value:
            yield from _ttls(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from [item.get("ttl", "5m")] if key in _MARK_KEYS else _ttls(item)


def purposes(marks):
    return {mark.purpose: mark.path for mark in marks}
