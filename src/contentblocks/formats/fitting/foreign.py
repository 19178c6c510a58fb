"""Blocks, tools and options that belong to another format."""

from typing import Any

from ...model import OtherBlock, OtherTool
from ...reports import pointer_step, quote
from ..registry import target_class
from ..wire.extras import is_hint
from ..wire.values import Wire, is_void
from . import rules
from .fit import Fit
from .target import Place, Target


def list_foreign_options(node: Any, fit: Fit) -> None:
    """No writer looks at another format's options, so they need only be listed."""
    own = fit.target.extras.format
    for format, options in list(node.provider_options.items()):  # a waiver may add one
        if format != own:
            list_options(node, format, options, fit)


def list_options(node: Any, format: str, options: Wire, fit: Fit) -> None:
    left_out = []
    source = None
    for key, value in options.items():
        if value is None or value is False or is_hint(key):
            continue
        source = source or target_class(format)
        if key in source.quiet_options or _says_nothing(value, key, source):
            continue
        if key in source.vital_options or _holds_vital(value, key, source):
            field = _options_field(format) + pointer_step(key)
            fit.breaks(rules.VITAL_OPTION, node, field, key=quote(key))
        else:
            left_out.append(quote(key))
    if left_out:
        fit.breaks(rules.FOREIGN_OPTIONS, node, _options_field(format), keys=", ".join(left_out))


def _options_field(format: str) -> str:
    return "/provider_options" + pointer_step(format)


def _says_nothing(value: Any, key: str, source: Any) -> bool:
    # An empty object can switch a feature on.
    return is_void(value) and not (value == {} and key in source.vital_options)


def _holds_vital(value: Any, key: str, source: Any) -> bool:
    return type(value) is dict and any(
        f"{key}.{inner}" in source.vital_options and not is_void(item)
        for inner, item in value.items()
    )


def is_own(node: Any, fit: Fit) -> bool:
    kind = type(node)
    return kind in (OtherBlock, OtherTool) and node.type_name.startswith(fit.target.extras.prefix)


def export(node: Any, place: Place, fit: Fit) -> list[Any] | None:
    """Neutral stand-ins for a type that the target lacks; None where `node` is to stay."""
    type_name = node.type_name if type(node) in (OtherBlock, OtherTool) else node.type
    format, _, name = type_name.partition(".")
    source = target_class(format)
    neutral: list[Any] | None = None
    if name and source is not Target:
        if type(node) is OtherTool:
            neutral = source.export_tool(name, node)
        elif type(node) is OtherBlock:
            neutral = source.export_block(name, node, place)
    if neutral is None:
        rule = rules.UNSUPPORTED
    else:
        rule = rules.FOREIGN_CONTENT if neutral else rules.FOREIGN_TRACE
    if not fit.breaks(rule, node, type=quote(type_name)):
        return None
    if neutral and node.cache_control:
        neutral[-1].cache_control = node.cache_control
    return [fit.derive(stand_in, node) for stand_in in neutral or ()]
