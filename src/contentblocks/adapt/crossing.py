"""Puts the settings that tune a request into the target's own keys, wherever they were given.

A neutral setting counts first, then the target's own option, and then another format's.
"""

import json
from collections.abc import Mapping
from operator import attrgetter
from typing import Any, NamedTuple

from ..facts import model_facts
from ..formats.efforts import Reasoning, Spelled, read_reasoning, spell_reasoning
from ..formats.tuning import (
    KEYS,
    PENALTIES,
    REASONING,
    TYPES,
    Path,
    find_settings,
    path_for,
)
from ..formats.wire.extras import is_hint
from ..formats.wire.values import Wire
from ..model import Conversation, Settings
from ..reports import pointer_step
from . import rules
from .state import Adaptation

_NEUTRAL = attrgetter("reasoning_effort", "reasoning_budget", *TYPES)
_NO_SETTINGS = Settings()
_UNSET = _NEUTRAL(_NO_SETTINGS)


class Given(NamedTuple):
    """One setting, as it stands in a conversation."""

    value: Any
    format: str | None
    """That of the options which hold it; None for a neutral setting."""
    paths: list[Path]

    @property
    def field(self) -> str:
        start = ("provider_options", self.format) if self.format else ("settings",)
        return "".join(map(pointer_step, (*start, *self.paths[0])))


def given_in(options: Wire, format: str) -> dict[str, Given]:
    given, reasoning = {}, []
    for name, value, path in find_settings(options, format):
        if name == REASONING:
            reasoning.append((value, path))
        elif name not in given:
            given[name] = Given(value, format, [path])
    asked, paths = read_reasoning(reasoning) if reasoning else (None, [])
    return given | {REASONING: Given(asked, format, paths)} if asked else given


def cross_settings(state: Adaptation) -> Conversation:
    """The conversation, with options in which those that cross over have become the target's."""
    original, target = state.original, state.target
    settings, options = original.settings or _NO_SETTINGS, original.provider_options or {}
    neutral = _neutral(settings) if _NEUTRAL(settings) != _UNSET else {}
    if target.name not in KEYS:
        for given in neutral.values():
            state.breaks(rules.UNSENT_SETTING, original, given.field)
        return original
    if not (options or neutral or target.unusual_defaults):
        return original
    foreign = [given_in(options[f], f) for f in options if f != target.name and f in KEYS]
    is_moved = target.name in options and not foreign and _is_for_another_model(state)
    defaults = _defaults_to_write(state)
    if not (neutral or is_moved or defaults or any(foreign)):
        return original
    crossing = _Crossing(state, settings, is_moved)
    own = given_in(options[target.name], target.name) if target.name in options else {}
    sources: dict[str, list[Given]] = {}
    for each in (neutral, own, *foreign):
        for name, given in each.items():
            sources.setdefault(name, []).append(given)
    for name in sorted(sources):  # A store may have reordered the options.
        crossing.carry(name, sources[name])
    for name in [each for each in defaults if each not in sources]:
        crossing.write_plain(name, defaults[name])
    return state.edit(original, provider_options=crossing.options or None)


def _neutral(settings: Settings) -> dict[str, Given]:
    values = {name: getattr(settings, name) for name in TYPES}
    given = {name: Given(v, None, [(name,)]) for name, v in values.items() if v is not None}
    effort, budget = settings.reasoning_effort, settings.reasoning_budget
    if effort or budget:
        asked = Reasoning(effort or "auto", None if effort == "none" else budget)
        path = ("reasoning_effort" if effort else "reasoning_budget",)
        given[REASONING] = Given(asked, None, [path])
    return given


def _is_for_another_model(state: Adaptation) -> bool:
    """Whether the target's own options were meant for a model that spells them otherwise."""
    original, target = state.original, state.target
    if target.name == "openai-chat" and target.changes_vendor(original):
        return True
    model = original.settings.model if original.settings else None
    if model is None or model == target.model or target.facts.family is None:
        return False
    is_same_host = model_facts(model).vendor == target.facts.vendor
    return is_same_host and (target.is_home or target.name == "ollama")


def _defaults_to_write(state: Adaptation) -> Mapping[str, bool]:
    """What another provider's request asks for by saying nothing, where the target differs."""
    target, options = state.target, state.original.provider_options or ()
    if not target.unusual_defaults and "ollama" not in options:
        return {}
    origin = _origin(state)
    if origin in (None, target.name):
        return {}
    return (
        {"stream": True, **target.unusual_defaults}
        if origin == "ollama"
        else target.unusual_defaults
    )


def _origin(state: Adaptation) -> str | None:
    """The provider's format that the conversation was read from; None if it was built by hand."""
    original, target = state.original, state.target
    options = original.provider_options or {}
    formats = sorted((each for each in options if each in KEYS), key=lambda f: f != target.name)
    for format in formats:
        if any(map(is_hint, options[format])):  # Only readers leave them.
            return format
    model = original.settings.model if original.settings else None
    facts = model_facts(model)
    if facts.vendor == "openai":
        return "openai-chat" if formats == ["openai-chat"] else "openai-responses"
    if target.name in formats or model == target.model:
        return None
    # Release 0.1.0 left no hint where a request had options.
    named = {"claude": "anthropic", "gemini": "gemini"}.get(facts.family or "")
    return named or next((each for each in formats if each != "ollama"), None)


class _Crossing:
    def __init__(self, state: Adaptation, settings: Settings, is_moved: bool) -> None:
        self._state, self._settings, self._is_moved = state, settings, is_moved
        self._target = state.target
        self.options: Wire = state.original.provider_options or {}

    def carry(self, name: str, sources: list[Given]) -> None:
        """What is left of other formats' options is listed later, like any of theirs."""
        first, target = sources[0], self._target
        stays = first.format == target.name and not self._must_be_respelled(name, first)
        spelled = None if stays else self._spelled(name, first)
        for each in sources:
            is_replaced = each.format == target.name and not stays
            is_said = (
                each.format != target.name and (stays or spelled) and each.value == first.value
            )
            if is_replaced or is_said:
                self._remove(each)
        if spelled:
            self._state.notes[f"source of {name}"] = first.field
            self._write(spelled.keys, is_new=first.format != target.name)
        if spelled and not spelled.is_exact:
            sent = ", ".join(f"{path} {json.dumps(v)}" for path, v in spelled.keys.items())
            self._state.breaks(
                rules.NEAREST_REASONING, self._state.original, first.field, sent=sent
            )
        elif not (stays or spelled) and first.format in (None, target.name):
            self._state.breaks(rules.UNSENT_SETTING, self._state.original, first.field)

    def write_plain(self, name: str, value: bool) -> None:
        if path := path_for(name, value, name, self._target):
            self._write({path: value}, is_new=True)

    def _must_be_respelled(self, name: str, own: Given) -> bool:
        if not self._is_moved:
            return False
        if self._target.changes_vendor(self._state.original):
            keys = self._target.extras.get(self._state.original, "$vendor_keys")
            is_vendors = type(keys) is list and own.paths[0][0] in keys
            return is_vendors or name in PENALTIES
        return name == REASONING or (name == "top_k" and self._target.name == "bedrock")

    def _spelled(self, name: str, given: Given) -> Spelled | None:
        if name == REASONING:
            return spell_reasoning(given.value, self._settings, self._target)
        path = path_for(name, given.value, given.paths[0][-1], self._target)
        return Spelled({path: given.value}, True) if path else None

    def _remove(self, given: Given) -> None:
        for path in given.paths if given.format else ():
            self.options = without_path(self.options, (given.format or "", *path))

    def _write(self, keys: Wire, is_new: bool) -> None:
        target, original = self._target, self._state.original
        own = self.options.get(target.name, {})
        if keys == {"stream": False}:
            own = without_path(own, ("stream_options",))  # It is refused without a stream.
        elif is_new:
            keys = keys | target.companions_of(keys, own)
        for dotted, value in keys.items():
            path = tuple(dotted.split("."))
            if path[-2:] == ("thinking", "type") and value == "disabled":
                own = without_path(own, path[:-1])  # Its other keys would be refused.
            own = self._with(own, (target.request_key(original, path[0]), *path[1:]), value)
            if type(vendors := own.get("$vendor_keys")) is list:
                own["$vendor_keys"] = [key for key in vendors if key != path[0]]
        self.options = (
            self.options | {target.name: own} if own else without_path(self.options, (target.name,))
        )

    def _with(self, wire: Any, path: Path, value: Any) -> Wire:
        """A copy. A key that is there in another spelling keeps that."""
        wire, spelling = wire if type(wire) is dict else {}, self._target.format.keys.usual_spelling
        key = (
            next((k for k in wire if spelling(k) == spelling(path[0])), path[0])
            if wire
            else path[0]
        )
        inner = self._with(wire.get(key), path[1:], value) if path[1:] else value
        return {**wire, key: inner}


def without_path(wire: Wire, path: Path) -> Wire:
    """A copy, also without the objects that this leaves empty."""
    copy, key = dict(wire), path[0]
    if path[1:] and type(copy.get(key)) is not dict:
        return copy
    if path[1:] and (rest := without_path(copy[key], path[1:])):
        copy[key] = rest
    else:
        copy.pop(key, None)
    return copy
