"""The Responses request body, both ways."""

from ...model import Conversation, Message, SystemMessage, TextBlock, UserMessage
from ..wire.reading import Unread, objects
from ..wire.values import Wire
from .hints import EXTRAS
from .messages import read_items, write_items
from .settings import read_settings, read_tool, write_settings, write_tool
from .target import Responses


def read_request(body: Wire, target: Responses) -> Conversation:
    rest = Unread(body)
    messages: list[Message] = []
    if type(body.get("instructions")) is str and body["instructions"]:
        system = SystemMessage([TextBlock(rest.pop("instructions"))])
        messages.append(EXTRAS.set_hint(system, "$instructions"))
    given = body.get("input")
    if type(given) is str:
        messages.append(EXTRAS.set_hint(UserMessage([TextBlock(rest.pop("input"))]), "$input"))
    elif given is not None or not _has_input_elsewhere(body):
        messages += read_items(objects(body, "input", "a string or an array"), target)
        rest.take_objects("input")
    tools = [read_tool(tool) for tool in rest.take_objects("tools")]
    conversation = Conversation(messages, tools or None, read_settings(rest))
    if given is None:
        EXTRAS.set_hint(conversation, "$no_input")
    return EXTRAS.keep(conversation, rest)


def _has_input_elsewhere(body: Wire) -> bool:
    on_server = body.get("previous_response_id") or body.get("conversation")
    return bool(on_server or body.get("instructions") or type(body.get("prompt")) is dict)


def write_request(conversation: Conversation, target: Responses) -> Wire:
    body = write_settings(conversation)
    if conversation.tools:
        body["tools"] = [write_tool(tool) for tool in conversation.tools]
    messages = conversation.messages
    if messages and (text := _hinted_text(messages[0], "$instructions")) is not None:
        body["instructions"], messages = text, messages[1:]
    if len(messages) == 1 and (text := _hinted_text(messages[0], "$input")) is not None:
        body["input"] = text
    elif messages or not EXTRAS.get(conversation, "$no_input"):
        body["input"] = write_items(messages)
    return EXTRAS.restore(body, conversation)


def _hinted_text(message: Message, hint: str) -> str | None:
    """The text of a message that came as a bare string, while it can still go as one."""
    blocks = message.content_blocks
    if EXTRAS.get(message, hint) and len(blocks) == 1 and type(blocks[0]) is TextBlock:
        return None if blocks[0].cache_control else blocks[0].text
    return None
