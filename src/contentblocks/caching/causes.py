"""Why a request cannot read all that an earlier one cached. No cause quotes any content."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..model import ReasoningBlock, pointer_step
from .cache import stored_by, writes_of
from .policy import lifetimes_of, policy_of, why_no_marks
from .prompt import Piece, Prompt

_TIME_OR_ID = (
    r"\d\d?:\d\d|\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d\d|\d{10}|[0-9a-f]{8}-[0-9a-f]{4}-|, 20\d\d"
)
_NEAR = 24
"""How many characters from a change a time or an id may stand."""
_NOUNS = {
    "tools": "a tool definition",
    "system": "the system prompt",
    "user": "a user message",
    "assistant": "an assistant message",
    "tool": "a tool result",
}
_INVALIDATED = {
    "tools": "the whole prompt",
    "system": "the system prompt and the messages",
    "messages": "the messages",
}


class Cause(NamedTuple):
    code: str
    path: str | None
    text: str


def obstacle(prompt: Prompt) -> Cause | None:
    """What rules out a verdict on this request, whatever came before it."""
    target = prompt.target
    if policy_of(target).style == "none":
        return Cause("no-cache", None, str(why_no_marks(target)))
    for key in target.format.caching.server_history if target.format.caching else ():
        if target.extras.get(prompt.conversation, key):
            path = f"/provider_options/{target.name}/{key}"
            text = "part of the prompt is kept on the server, so the real cache may hold more"
            return Cause("server-history", path, text)
    return None


def nothing_stored(prompt: Prompt, which: str) -> Cause | None:
    if stored_by(prompt):
        return None
    writes = writes_of(prompt)
    if not writes:
        return Cause("no-marks", None, f"{which} has no cache mark, so it writes nothing")
    last = prompt.pieces[max(writes)]
    text = (
        f"the prefix of {which} is about {last.end:,} tokens, under the model's minimum of "
        f"{prompt.target.facts.min_cache_tokens:,}, so it is not cached"
    )
    return Cause("too-short", last.sent.path, text)


def miss(old: Prompt, new: Prompt, read_to: int, elapsed: float) -> Cause | None:
    """None where `new`, which read up to the piece `read_to`, got all that `old` cached."""
    last = max(writes_of(old), default=-1)
    if read_to >= max(last, 0):
        return None
    shared = _common_start([p.key for p in old.pieces], [p.key for p in new.pieces])
    if unread := [entry for entry in stored_by(old).items() if read_to < entry[0] < shared]:
        entry, ttl = unread[-1]
        seconds = lifetimes_of(old.conversation, old.target)[ttl].seconds
        if elapsed <= seconds:
            return _out_of_reach(new, entry)
        text = f"the entry expired: it lives {seconds:,} s, and {elapsed:,.0f} s passed"
        return Cause("expired", new.pieces[entry].sent.path, text)
    unstored = nothing_stored(old, "the earlier request")
    if shared > last:
        return unstored
    cause = _difference(old, new, shared)
    return cause._replace(text=f"{cause.text}; also, {unstored.text}") if unstored else cause


def _out_of_reach(new: Prompt, entry: int) -> Cause:
    policy, path = policy_of(new.target), new.pieces[entry].sent.path
    following = min((mark for mark in new.marks if mark > entry), default=None)
    if policy.style == "breakpoints":
        text = "the earlier request's mark is gone, and entries are looked for only at marks"
        return Cause("mark-removed", path, text)
    if following is None:
        text = "this request has no cache mark at or after the cached prefix, so none looks for it"
        return Cause("no-marks", path, text)
    text = (
        f"the next mark is {following - entry} blocks after the cached prefix, past the lookback "
        f"of {policy.lookback}; keep a mark where the earlier request ended"
    )
    if (caching := new.target.format.caching) and caching.lookback_note:
        text += f" ({caching.lookback_note})"
    return Cause("lookback", path, text)


def _difference(old: Prompt, new: Prompt, at: int) -> Cause:
    """Why the keys differ from the piece `at` on."""
    was = old.pieces[at]
    now = new.pieces[at] if at < len(new.pieces) else None
    same_piece = now is not None and _is_same(was, now)
    for before, after in zip(old.settings, new.settings, strict=False):
        if repr(before.value) != repr(after.value) and (same_piece or after.scope == "tools"):
            code = "model" if after is new.settings[0] else "setting"
            text = f"{after.name} changed, which invalidates {_INVALIDATED[after.scope]}"
            return Cause(code, after.path, text)
    if now is None:
        return Cause(
            "removed", was.sent.path, "the prompt ends before this part of the earlier one"
        )
    if "tools" in (was.sent.place, now.sent.place) and (cause := _tool_list(old, new, was, now)):
        return cause
    if (
        type(was.sent.node) is ReasoningBlock
        and type(now.sent.node) is not ReasoningBlock
        and not new.target.facts.keeps_old_thinking
    ):
        text = "this model drops earlier thinking from the prompt at each new user turn"
        return Cause("thinking-dropped", was.sent.path, text)
    return _shifted(old, new, at) or _edit(was, now)


def _tool_list(old: Prompt, new: Prompt, was: Piece, now: Piece) -> Cause | None:
    """None where the list has the same tools in the same order."""
    before, after = _tool_names(old), _tool_names(new)
    if before == after:
        return None
    path = now.sent.path if now.sent.place == "tools" else was.sent.path
    if sorted(before) == sorted(after):
        return Cause("tools-reordered", path, "the tools are reordered; send them in a fixed order")
    added, removed = len({*after} - {*before}), len({*before} - {*after})
    text = f"the tools changed ({added} added, {removed} removed), and they open the prompt"
    return Cause("tools-changed", path, text)


def _tool_names(prompt: Prompt) -> list[str]:
    tools = {p.sent.path: p.content for p in prompt.pieces if p.sent.place == "tools"}
    return [str(tool.get("name", tool["type"])) for tool in tools.values()]


def _shifted(old: Prompt, new: Prompt, at: int) -> Cause | None:
    """Where the old piece has only moved, or the new one has."""
    was, now = old.pieces[at], new.pieces[at]
    if was.content == now.content:
        return None
    if any(p.content == was.content for p in new.pieces[at:]):
        return Cause("inserted", now.sent.path, "content was inserted inside the cached prefix")
    if any(p.content == now.content for p in old.pieces[at:]):
        text = "earlier content was removed here, as when a history is trimmed"
        return Cause("removed", now.sent.path, text)
    return None


def _edit(was: Piece, now: Piece) -> Cause:
    noun, before, after = _NOUNS[now.sent.place], was.content, now.content
    names = _changed_fields(was, now)
    if not names or "type" in names:
        return Cause(
            "edited", now.sent.path, f"{noun} stands where the earlier request had another"
        )
    name = names[0]
    path = now.sent.path + pointer_step(name)
    old, new = before.get(name), after.get(name)
    if old == new and _json(old, sort=True) == _json(new, sort=True):
        return Cause("key-order", path, f"the key order changed in {noun}; the values are equal")
    if name == "raw_arguments":
        return Cause("spelling", path, "a call's arguments are equal, but spelled another way")
    texts = [v if type(v) is str else _json(v) for v in (old, new)]
    at = _common_start(texts[0], texts[1])
    where = f" at character {at:,}" if type(new) is str else ""
    if all(_has_time_or_id(text, at) for text in texts):
        advice = "move it after the last cached block"
        return Cause("timestamp", path, f"a timestamp or id in {noun} changed{where}; {advice}")
    return Cause("edited", path, f"{noun} changed{where}")


def _common_start(old: Sequence[object], new: Sequence[object]) -> int:
    """Its length."""
    return next(
        (at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b),
        min(len(old), len(new)),
    )


def _has_time_or_id(text: str, at: int) -> bool:
    return re.search(_TIME_OR_ID, text[max(at - _NEAR, 0) : at + _NEAR]) is not None


def _is_same(was: Piece, now: Piece) -> bool:
    if (was.sent.place, was.sent.speaker) != (now.sent.place, now.sent.speaker):
        return False
    return list(was.content) == list(now.content) and not _changed_fields(was, now)


def _changed_fields(was: Piece, now: Piece) -> list[str]:
    """Compared as they are spelled, since `==` is blind to key order and takes 1 for 1.0."""
    before, after = was.content, now.content
    return [n for n in {**after, **before} if _differ(before.get(n), after.get(n))]


def _differ(before: Any, after: Any) -> bool:
    return bool(before != after) or (type(before) is not str and _json(before) != _json(after))


def _json(value: Any, sort: bool = False) -> str:
    return json.dumps(value, sort_keys=sort)
