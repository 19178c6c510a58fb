"""The fold over the messages can be resumed after each one, with the same result."""

import pytest
from tests.switching.histories import ENDPOINTS, history

import contentblocks as cb
from contentblocks.adapt.history import MessageFold
from contentblocks.adapt.state import Adaptation
from contentblocks.formats.registry import target_of


@pytest.mark.parametrize(("format", "model"), ENDPOINTS)
def test_messages_that_come_one_by_one_are_adapted_alike(format, model):
    target = target_of(format, model, None)
    for seed in range(10):
        whole = cb.Conversation.from_json(history(seed, sound=True).to_json())
        at_once = Adaptation(whole, target)
        MessageFold(at_once).finish()
        growing = Adaptation(cb.Conversation([], whole.tools, whole.settings), target)
        fold = MessageFold(growing)
        for message in whole.messages:
            growing.original.messages.append(message)
            fold.advance()
        fold.finish()
        assert growing.request.messages == at_once.request.messages, seed
