"""Puts the settings that tune a request into the target's own keys, wherever they were given.

A neutral setting counts first, then the target's own option, and then another format's.
"""

from operator import attrgetter
from typing import Any

from ..formats.efforts import Reasoning
from ..formats.registry import tuning_of
from ..formats.tuning import PENALTIES, REASONING, TYPES, Given, Tuning
from ..formats.wire.arguments import compact_ascii
from ..formats.wire.values import Wire, without_path
from ..model import Conversation, Settings
from . import rules
from .origin import format_of_origin, is_for_another_model
from .state import Adaptation

_NEUTRAL = attrgetter("reasoning_effort", "reasoning_budget", *TYPES)
_NO_SETTINGS = Settings()
_UNSET = _NEUTRAL(_NO_SETTINGS)


def cross_settings(state: Adaptation) -> Conversation:
    """The conversation, with options in which those that cross over have become the target's."""
    original, target = state.original, state.target
    settings, options = original.settings or _NO_SETTINGS, original.provider_options or {}
    neutral = _neutral(settings) if _NEUTRAL(settings) != _UNSET else {}
    tuning = target.format.tuning
    if tuning is None:
        for given in neutral.values():
            state.breaks(rules.UNSENT_SETTING, original, given.field)
        return original
    foreign: list[dict[str, Given]] = []
    has_foreign = may_have_defaults = False
    for format in options:
        if format != target.name and (source := tuning_of(format)):
            has_foreign, may_have_defaults = True, may_have_defaults or bool(source.implied)
            if found := source.given_in(options[format], format):
                foreign.append(found)
    has_own = target.name in options
    is_moved = has_own and not has_foreign and is_for_another_model(state)
    defaults = _defaults_to_write(state) if may_have_defaults or target.unusual_defaults else {}
    if not (neutral or is_moved or defaults or foreign):
        return original

    crossing = _Crossing(state, tuning, settings, is_moved)
    own = tuning.given_in(options[target.name], target.name) if has_own else {}
    sources: dict[str, list[Given]] = {}
    for each in [neutral, own, *foreign]:
        for name, given in each.items():
            sources.setdefault(name, []).append(given)
    for name in sorted(sources):  # A store may have reordered the options.
        crossing.carry(name, sources[name])
    for name, value in defaults.items():
        if name not in sources:
            crossing.write_default(name, value)
    return state.with_options(original, crossing.options or None)


def _neutral(settings: Settings) -> dict[str, Given]:
    values = {name: getattr(settings, name) for name in TYPES}
    given = {name: Given(v, None, [(name,)]) for name, v in values.items() if v is not None}
    effort, budget = settings.reasoning_effort, settings.reasoning_budget
    if effort or budget:
        asked = Reasoning(effort or "auto", None if effort == "none" else budget)
        path = ("reasoning_effort" if effort else "reasoning_budget",)
        given[REASONING] = Given(asked, None, [path])
    return given


def _defaults_to_write(state: Adaptation) -> dict[str, bool]:
    """What another provider's request asks for by saying nothing, where the target differs."""
    origin = format_of_origin(state)
    source = tuning_of(origin) if origin and origin != state.target.name else None
    return {**source.implied, **state.target.unusual_defaults} if source else {}


class _Crossing:
    def __init__(
        self, state: Adaptation, tuning: Tuning, settings: Settings, is_moved: bool
    ) -> None:
        """`is_moved` says that the target's own options were meant for another model."""
        self._state, self._target, self._tuning = state, state.target, tuning
        self._settings, self._is_moved = settings, is_moved
        self.options: dict[str, Wire] = dict(state.original.provider_options or {})

    def carry(self, name: str, sources: list[Given]) -> None:
        """What is left of other formats' options is listed later, like any of theirs."""
        state, first, own_format = self._state, sources[0], self._target.name
        is_own = first.format == own_format
        stays = is_own and not self._must_be_respelled(name, first)
        spelled = None if stays else self._tuning.spell(name, first, self._settings, self._target)
        for each in sources:
            if each.format == own_format:
                if not stays:
                    self._remove(each)
            elif (stays or spelled) and each.value == first.value:
                self._remove(each)
        if spelled:
            state.sources_of_settings[name] = first
            self._write(spelled.keys, is_new=not is_own)
            if not spelled.is_exact:
                sent = ", ".join([f"{path} {compact_ascii(v)}" for path, v in spelled.keys.items()])
                state.breaks(rules.NEAREST_REASONING, state.original, first.field, sent=sent)
        elif not stays and (is_own or first.format is None):
            state.breaks(rules.UNSENT_SETTING, state.original, first.field)

    def write_default(self, name: str, value: bool) -> None:
        given = Given(value, None, [(name,)])
        if spelled := self._tuning.spell(name, given, self._settings, self._target):
            self._write(spelled.keys, is_new=True)

    def _must_be_respelled(self, name: str, own: Given) -> bool:
        if not self._is_moved:
            return False
        if self._target.changes_vendor(self._state.original):
            keys = self._target.extras.get(self._state.original, "$vendor_keys")
            is_vendors = type(keys) is list and own.paths[0][0] in keys
            return is_vendors or name in PENALTIES
        return name in self._tuning.spelled_by_model

    def _remove(self, given: Given) -> None:
        if given.format:
            for path in given.paths:
                self._replace(given.format, without_path(self.options.get(given.format, {}), path))

    def _replace(self, format: str, options: Wire) -> None:
        if options:
            self.options[format] = options
        else:
            self.options.pop(format, None)

    def _write(self, keys: Wire, is_new: bool) -> None:
        target, original = self._target, self._state.original
        own = self.options.get(target.name, {})
        if len(keys) == 1 and keys.get("stream") is False:
            own = without_path(own, ("stream_options",))  # It is refused without a stream.
        elif is_new:
            keys = keys | target.companions_of(keys, own)
        for dotted, value in keys.items():
            path = dotted.split(".")
            if value == "disabled" and path[-2:] == ["thinking", "type"]:
                own = without_path(own, tuple(path[:-1]))  # Its other keys would be refused.
            own = self._with(own, target.request_key(original, path[0]), path[1:], value)
            if type(vendors := own.get("$vendor_keys")) is list:
                own["$vendor_keys"] = [key for key in vendors if key != path[0]]
        self._replace(target.name, own)

    def _with(self, wire: Any, key: str, inner_keys: list[str], value: Any) -> Wire:
        """A copy. A key that is there in another spelling keeps that."""
        copy: Wire = dict(wire) if type(wire) is dict else {}
        spelling = self._target.format.keys.usual_spelling
        for present_key in copy:
            if spelling(present_key) == spelling(key):
                key = present_key
                break
        if inner_keys:
            value = self._with(copy.get(key), inner_keys[0], inner_keys[1:], value)
        copy[key] = value
        return copy
