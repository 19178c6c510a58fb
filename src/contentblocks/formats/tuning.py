"""The settings that tune a request, such as a seed or an effort, and where a format has them.

Readers leave these keys among the options, in the wire's own shape. `adapt` finds them there.
"""

from collections.abc import Callable
from typing import Any

from ..model import Settings, pointer_step
from .efforts import KeyPath, Reasoning, Spelled, read_reasoning
from .target import Target
from .wire.values import Wire

REASONING = "reasoning"
TYPES: dict[str, tuple[type, ...]] = {
    "stream": (bool,),
    "store": (bool,),
    "seed": (int,),
    "top_k": (int,),
    "frequency_penalty": (int, float),
    "presence_penalty": (int, float),
    "user": (str,),
}
"""The settings that every provider spells with the same value."""
PENALTIES = ("frequency_penalty", "presence_penalty")


class Given:
    """One setting, as it stands in a conversation."""

    __slots__ = ("format", "paths", "value")

    def __init__(self, value: Any, format: str | None, paths: list[KeyPath]) -> None:
        """`format` is that of the options which hold it, and None for a neutral setting."""
        self.value, self.format, self.paths = value, format, paths

    @property
    def field(self) -> str:
        start = f"/provider_options/{self.format}" if self.format else "/settings"
        return start + "".join([pointer_step(key) for key in self.paths[0]])


class Tuning:
    """A format's keys for these settings."""

    def __init__(
        self,
        spell_reasoning: Callable[[Reasoning, Settings, Target], Spelled | None] | None = None,
        choose_path: Callable[[str, Any, list[str], Target], str | None] | None = None,
        *,
        other_spelling: Callable[[str], str] = str,
        spelled_by_model: tuple[str, ...] = (REASONING,),
        implied: dict[str, bool] | None = None,
        **paths: str,
    ) -> None:
        """Each setting lists its keys, with dots between levels. All are read. The first is
        written, unless `choose_path` knows better. `implied` is what a request asks for by saying
        nothing, where that is unusual.
        """
        self._spell_reasoning, self._choose_path = spell_reasoning, choose_path
        self.spelled_by_model, self.implied = spelled_by_model, implied or {}
        self.paths = {name: listed.split() for name, listed in paths.items()}
        self._tree: Wire = {}
        """Shaped as the options are, with a setting's name in place of its value."""
        for name, listed in self.paths.items():
            for path in listed:
                *outer, last = path.split(".")
                node: Any = self._tree
                for key in outer:
                    node = node.setdefault(other_spelling(key), node.setdefault(key, {}))
                node[last] = node[other_spelling(last)] = name

    def given_in(self, options: Wire, format: str) -> dict[str, Given]:
        """By name, the settings among a request's options."""
        given: dict[str, Given] = {}
        reasoning: list[tuple[Any, KeyPath]] = []
        _find(options, self._tree, (), format, given, reasoning)
        if reasoning:
            asked, paths = read_reasoning(reasoning)
            if asked:
                given[REASONING] = Given(asked, format, paths)
        return given

    def spell(self, name: str, given: Given, settings: Settings, target: Target) -> Spelled | None:
        """None where the model cannot be asked for anything like it."""
        if name != REASONING:
            path = self._path_for(name, given, target)
            return Spelled({path: given.value}, True) if path else None
        if target.facts.efforts == ():
            return Spelled({}, True) if given.value.is_off else None
        spell = self._spell_reasoning
        return spell(given.value, settings, target) if spell else None

    def _path_for(self, name: str, given: Given, target: Target) -> str | None:
        paths = self.paths.get(name)
        if not paths or (name in PENALTIES and not target.facts.penalties):
            return None
        if name == "top_k" and (target.facts.sampling == "fixed" or given.value < 1):
            return None
        if name == "store" and not target.can_store:
            return None
        if given.paths[0][-1] == "safety_identifier" and target.vendor in ("openai", "azure"):
            return "safety_identifier"  # It has replaced `user` there.
        return (
            self._choose_path(name, given.value, paths, target) if self._choose_path else paths[0]
        )


def _find(
    wire: Wire,
    tree: Wire,
    path: KeyPath,
    format: str,
    given: dict[str, Given],
    reasoning: list[tuple[Any, KeyPath]],
) -> None:
    for key in wire:
        if key not in tree:
            continue
        branch, value = tree[key], wire[key]
        if not isinstance(branch, str):
            if type(value) is dict:
                _find(value, branch, (*path, key), format, given, reasoning)
        elif branch == REASONING:
            reasoning.append((value, (*path, key)))
        elif branch not in given:
            if type(value) is float and branch in ("seed", "top_k") and value.is_integer():
                value = int(value)  # Google's SDK writes 40.0.
            if type(value) in TYPES[branch]:
                given[branch] = Given(value, format, [(*path, key)])
