"""Seeded agent runs, as the requests that they send and when, and ways of marking them."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, Literal, NamedTuple

import contentblocks as cb

from .conversations import Run

Ttl = Literal["5m", "1h"]
Strategy = Callable[[cb.Conversation, Ttl], cb.Conversation]

FORMAT, MODEL = "bedrock", "us.anthropic.claude-sonnet-4-6"


class Request(NamedTuple):
    time: float
    conversation: cb.Conversation


class _Agent:
    """Each method that ends a turn gives the request that follows it."""

    def __init__(self, seed: int) -> None:
        self.random, self.words = random.Random(seed), Run(seed).words
        schema: Any = {"type": "object", "properties": {"query": {"type": "string"}}}
        self.tools: Any = [
            cb.FunctionTool(f"tool_{n}", self.words(80, 160), schema) for n in range(8)
        ]
        self.system = self.words(2000, 2000)
        self.now, self.calls = 0.0, 0
        self.begin()

    def begin(self) -> None:
        self.messages: list[cb.Message] = [cb.SystemMessage([cb.TextBlock(self.system)])]

    def ask(self, least: float = 10, most: float = 60) -> Request:
        if len(self.messages) > 1:
            self.messages.append(cb.AssistantMessage([cb.TextBlock(self.words(50, 300))]))
        self.messages.append(cb.UserMessage([cb.TextBlock(self.words(10, 120))]))
        return self._request(least, most)

    def call(self, width: int) -> Request:
        ids = [f"call_{self.calls + n}" for n in range(width)]
        self.calls += width
        calls: Any = [cb.ToolUseBlock(id, "tool_0", {"query": self.words(2, 8)}) for id in ids]
        results = [cb.ToolResultBlock(id, self.words(30, 400)) for id in ids]
        self.messages += [cb.AssistantMessage(calls), cb.ToolMessage(results)]
        return self._request(2, 10)

    def _request(self, least: float, most: float) -> Request:
        self.now += self.random.uniform(least, most)
        conversation = cb.Conversation(list(self.messages), self.tools, cb.Settings(MODEL))
        return Request(self.now, conversation)


def chat(agent: _Agent) -> Iterator[Request]:
    yield from (agent.ask() for _ in range(30))


def narrow_loop(agent: _Agent) -> Iterator[Request]:
    yield agent.ask()
    yield from (agent.call(agent.random.choice([1, 1, 2])) for _ in range(30))


def wide_loop(agent: _Agent) -> Iterator[Request]:
    yield agent.ask()
    yield from (agent.call(25) for _ in range(12))


def shared_system(agent: _Agent) -> Iterator[Request]:
    for _ in range(20):
        agent.begin()
        yield from (agent.ask(), agent.call(1), agent.ask())


def bursts(agent: _Agent) -> Iterator[Request]:
    for _ in range(6):
        yield agent.ask(400, 1200)
        yield from (agent.call(1) for _ in range(5))


def slow_chat(agent: _Agent) -> Iterator[Request]:
    yield from (agent.ask(400, 1200) for _ in range(20))


# Each run, with the `pause` that its application would pass: the longest wait between requests.
SCENARIOS: dict[str, tuple[Callable[[_Agent], Iterator[Request]], float]] = {
    "chat": (chat, 0),
    "narrow tool loop": (narrow_loop, 0),
    "25 parallel calls a turn": (wide_loop, 0),
    "20 conversations, one system prompt": (shared_system, 0),
    "tool bursts between pauses": (bursts, 1200),
    "a pause before every turn": (slow_chat, 1200),
}


def requests_of(scenario: str, seed: int = 0) -> list[Request]:
    return list(SCENARIOS[scenario][0](_Agent(seed)))


def _marking(head: bool, role: str | None) -> Strategy:
    """Marks the last message, or the last of this role, and perhaps the tools and system text."""

    def mark(conversation: cb.Conversation, ttl: Ttl) -> cb.Conversation:
        messages, tools = list(conversation.messages), list(conversation.tools or ())
        last = max(i for i, message in enumerate(messages) if role in (None, message.role))
        for index in (0, last) if head else (last,):
            messages[index] = cb.mark_message(messages[index], ttl)
        if head:
            tools[-1] = cb.mark_tool(tools[-1], ttl)
        return replace(conversation, messages=messages, tools=tools)

    return mark


FIXED: dict[str, Strategy] = {
    "No marks": lambda conversation, ttl: conversation,
    "Last block": _marking(head=False, role=None),
    "PAR": _marking(head=True, role="user"),
    "Tools, system, tail": _marking(head=True, role=None),
}
