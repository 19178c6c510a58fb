"""A body as the arguments of Ollama's client."""

from ..wire.arguments import compact
from ..wire.media import base64_bytes
from ..wire.reading import Unread, WrongValue, maybe, maybe_objects
from ..wire.values import Wire

_CLIENTS_ARGUMENTS = {
    "model",
    "messages",
    "tools",
    "stream",
    "think",
    "logprobs",
    "top_logprobs",
    "format",
    "options",
    "keep_alive",
}
_CLIENTS_KEYWORDS = ("type", "items", "description", "enum", "title")


def client_arguments(body: Wire) -> Wire:
    """Images as bytes: the client would open a string that happens to name a file."""
    for turn in maybe_objects(body, "messages"):
        if Unread(turn).take_strings("images"):
            images = turn["images"]
            turn["images"] = [base64_bytes(images, index) for index in range(len(images))]
    for tool in maybe_objects(body, "tools"):
        schema = maybe(maybe(tool, "function", dict) or {}, "parameters", dict) or {}
        for parameter in (maybe(schema, "properties", dict) or {}).values():
            if type(parameter) is dict:
                _describe_keywords(parameter)
    for key in body:
        if key not in _CLIENTS_ARGUMENTS:
            raise WrongValue(
                body, key, "Ollama's client cannot send this key; remove it, or post the body"
            )
    return body


def _describe_keywords(parameter: Wire) -> None:
    """The client drops the keywords that it does not know, so they go in the description."""
    if unknown := {key: value for key, value in parameter.items() if key not in _CLIENTS_KEYWORDS}:
        parameter["description"] = f"{parameter.get('description', '')} {compact(unknown)}".lstrip()
