"""Shorthand for building conversations, and for looking at what is written for them."""

import base64

import contentblocks as cb

MODELS = {
    "anthropic": "claude-sonnet-4-5",
    "openai-chat": "gpt-4.1",
    "openai-responses": "gpt-5.1",
    "gemini": "gemini-3-pro-preview",
    "bedrock": "us.anthropic.claude-sonnet-4-5-20250929-v1:0",
    "ollama": "llama3.2",
}
TARGETS = tuple(MODELS)
CLAUDE = ("anthropic", "bedrock")
OPENAI = ("openai-chat", "openai-responses")
PLACEHOLDER = "skip_thought_signature_validator"

MARK = cb.CacheControl()
LONG_MARK = cb.CacheControl("1h")
SCHEMA = {
    "type": "object",
    "properties": {"city": {"type": "string"}},
    "required": ["city"],
    "additionalProperties": False,
}
_OPENINGS = {
    "image/png": b"\x89PNG\r\n\x1a\n",
    "application/pdf": b"%PDF-1.7\n",
    "audio/wav": b"RIFF\0\0\0\0WAVEfmt ",
    "video/mp4": b"\0\0\0\x18ftypmp42",
}


def data(media_type, body="sample"):
    """Base64 that opens as a file of this type does."""
    return base64.b64encode(_OPENINGS.get(media_type, b"") + body.encode()).decode()


PNG = data("image/png")
PDF = data("application/pdf")


def _blocks(items):
    return [cb.TextBlock(item) if isinstance(item, str) else item for item in items]


def system(*items):
    return cb.SystemMessage(_blocks(items))


def user(*items):
    return cb.UserMessage(_blocks(items))


def assistant(*items):
    return cb.AssistantMessage(_blocks(items))


def results(*items):
    """A tool message. A string stands for a plain result of the call with that id."""
    return cb.ToolMessage([result(item) if isinstance(item, str) else item for item in items])


def result(call_id, content="done", **fields):
    content = content if isinstance(content, str) else _blocks(content)
    return cb.ToolResultBlock(call_id, content, **fields)


def call(call_id, name="weather", **fields):
    return cb.ToolUseBlock(call_id, name, **{"arguments": {"city": "Oslo"}, **fields})


def tool(name="weather", **fields):
    return cb.FunctionTool(name, **{"description": "Looks it up.", "parameters": SCHEMA, **fields})


def marked(text, mark=MARK):
    return cb.TextBlock(text, cache_control=mark)


def image(**fields):
    return cb.ImageBlock(cb.Base64Source(PNG), "image/png", **fields)


def file(media_type="application/pdf", **fields):
    return cb.FileBlock(cb.Base64Source(data(media_type)), media_type, **fields)


def talk(*messages, tools=None, options=None, **settings):
    """A conversation with a token limit, and with a tool where it has calls."""
    if tools is None and any(message.tool_calls for message in messages):
        tools = [tool()]
    settings = cb.Settings(**{"max_tokens": 100, **settings})
    return cb.Conversation(list(messages), tools or None, settings, options)


def exchange(*answers):
    """A question, a call for each of these results, and the results."""
    answered = results(*answers)
    calls = [call(answer.tool_use_id) for answer in answered.content_blocks]
    return user("Go."), assistant(*calls), answered


def codes(findings, grade=None):
    """The codes of changes or problems; if asked, only of those of one kind or severity."""
    return [
        finding.code
        for finding in findings
        if grade in (None, getattr(finding, "kind", None), getattr(finding, "severity", None))
    ]


def resolve(document, pointer):
    for step in pointer.split("/")[1:]:
        step = step.replace("~1", "/").replace("~0", "~")
        document = document[int(step) if isinstance(document, list) else step]
    return document
