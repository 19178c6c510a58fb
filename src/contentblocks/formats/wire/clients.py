"""What the official clients need beyond the HTTP body."""

from .values import Wire


def with_extra_body(body: Wire, *direct: str) -> Wire:
    """Arguments for the Anthropic and OpenAI clients, which refuse keywords they do not know."""
    arguments = {key: value for key, value in body.items() if key in direct}
    if extra := {key: value for key, value in body.items() if key not in direct}:
        arguments["extra_body"] = extra
    return arguments
