"""The writer of a format's replies."""

from ..formats.registry import Unchecked, load_format, target_of
from ..formats.wire.serving import ReplyWriter
from ..model import Conversation, checked_copy


def writer_class(format: Unchecked) -> type[ReplyWriter]:
    load = load_format(format).reply_writer
    if load is None:
        raise ValueError(f"{format} has no clients to serve; write a conversation instead")
    return load()


def new_writer(
    format: Unchecked,
    reply_id: str,
    model: Unchecked,
    vendor: Unchecked,
    request: Conversation | None,
) -> ReplyWriter:
    if request is not None:  # Only these matter, and the history may be long.
        request = Conversation([], request.tools, request.settings, request.provider_options)
        request = checked_copy(request, "Conversation")
    asked_for = request and request.settings and request.settings.model
    target = target_of(format, model, vendor).for_reply()
    return writer_class(format)(target, reply_id, model or asked_for or "unknown", request)
