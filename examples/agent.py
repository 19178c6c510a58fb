"""A streaming tool loop that caches, trims, and resumes from SQLite after a crash.

pip install anthropic pydantic
python examples/agent.py agent.db claude-sonnet-4-5 "What is 1234 times 5678?"
"""

import sqlite3
import sys
from contextlib import closing

import anthropic
from anthropic.types import RawMessageStreamEvent as Event

import contentblocks as cb

STREAMED = {"cast_to": object, "stream": True, "stream_cls": anthropic.Stream[Event]}


def multiply(a: int, b: int) -> int:
    """Multiplies two integers."""
    return a * b


def run(call):
    try:
        return cb.tool_message(call, str(cb.call_tool(multiply, call)))
    except ValueError as error:  # The model is told, and can try again.
        return cb.tool_message(call, str(error), is_error=True)


def main(path, model, *questions, client=None, budget=50_000, max_tokens=1024):
    client, questions = client or anthropic.Anthropic(), list(questions)
    settings = cb.Settings(model=model, max_tokens=max_tokens, stream=True)
    new = cb.Conversation([cb.system_message("Be brief.")], [cb.tool_from(multiply)], settings)
    with closing(sqlite3.connect(path, isolation_level=None)) as store:
        store.execute("create table if not exists history (line text)")
        lines = [line for (line,) in store.execute("select line from history order by rowid")]
        history = cb.History.resume(lines) if lines else cb.History(new)
        while True:
            store.executemany("insert into history values (?)", zip(history.new_lines()))
            if calls := cb.pending_calls(history):
                history.append(run(calls[0]))
            elif history[-1].role in ("user", "tool"):
                history.trim(budget, "anthropic")
                data, _ = history.write("anthropic", cache="5m")
                reader = cb.StreamReader("anthropic")
                for event in client.post("/v1/messages", content=data, **STREAMED):
                    print(*(d.text for d in reader.feed(event) if d.kind == "text"), sep="", end="")
                history.append(reader.finish().message)
            elif questions:
                history.append(cb.user_message(questions.pop(0)))
            else:
                return history


if __name__ == "__main__":
    main(*sys.argv[1:])
