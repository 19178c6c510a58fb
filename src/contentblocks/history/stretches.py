"""A history in stretches. Each runs from a reply that follows a user's turn to the next such reply."""

from bisect import bisect_left, bisect_right
from operator import attrgetter

from ..formats.target import Target
from ..model import AssistantMessage, Message, ToolMessage, UserMessage

USERS = (UserMessage, ToolMessage)


class Stretch:
    """What the rules need to know of all that comes before it."""

    __slots__ = ("calls", "change_counts", "file_names", "start")

    def __init__(self, start: int) -> None:
        self.start = start
        self.calls = 0
        self.file_names: dict[str, int] = {}
        self.change_counts: tuple[int, ...] = (0, 0, 0)


class Stretches(list[Stretch]):
    def __init__(self, messages: list[Message], target: Target) -> None:
        super().__init__([Stretch(0)])
        self.messages, self._extras = messages, target.extras
        self._divided = 1

    def divide_new(self) -> None:
        messages = self.messages
        for index in range(self._divided, len(messages)):
            message = messages[index]
            follows_user = type(message) is AssistantMessage and type(messages[index - 1]) in USERS
            # An as-sent digest covers the role before its message, which an excerpt would change.
            if follows_user and not self._extras.get(message, "$sent"):
                self.append(Stretch(index))
        self._divided = max(len(messages), 1)

    def stop_of(self, at: int) -> int:
        return self[at + 1].start if at + 1 < len(self) else len(self.messages)

    def holding_message(self, index: int) -> int:
        """The tools, at -1, count with the first."""
        if index >= self[-1].start:
            return len(self) - 1
        return bisect_right(self, index, 1, key=attrgetter("start")) - 1

    def holding_call(self, rank: int, before: int) -> int:
        return bisect_left(self, rank, 1, before, key=attrgetter("calls")) - 1
