"""A small format from outside the package: a memo, whose notes each have a speaker and words."""

import contentblocks as cb
from contentblocks.formats import Caching, Clues, Format, Unread, need, objects, refuse_word
from contentblocks.formats.text_only import TextOnly

SPEAKERS = {"host": cb.SystemMessage, "guest": cb.UserMessage, "bot": cb.AssistantMessage}


def read_request(body, target):
    messages = []
    for note in objects(body, "notes"):
        kind = SPEAKERS.get(need(note, "who", str)) or refuse_word(note, "who", SPEAKERS)
        message = kind([cb.TextBlock(need(note, "says", str))])
        messages.append(target.extras.keep(message, Unread(note, "who", "says")))
    return target.extras.keep(cb.Conversation(messages), Unread(body, "notes"))


def write_request(conversation, target):
    names = {kind: name for name, kind in SPEAKERS.items()}
    notes = [
        target.extras.restore({"who": names[type(each)], "says": cb.text_of_message(each)}, each)
        for each in conversation.messages
    ]
    return target.extras.restore({"notes": notes}, conversation)


FORMAT = Format(
    read_request,
    write_request,
    TextOnly,
    clues=Clues(body_keys="notes", message_keys="who says"),
    caching=Caching(),
    messages_key="notes",
)
