"""Writes hints.md from the formats' declarations: `python -m docs.hint_table`."""

from pathlib import Path

from docs.support_table import table

import contentblocks as cb
from contentblocks.formats import hints
from contentblocks.formats.registry import load_format

PAGE = Path(__file__).with_name("hints.md")

INTRODUCTION = """\
<!-- Produced by running the code. Do not edit: run `python -m docs.hint_table`. -->

# Hints

A hint is a key that starts with `$`, in `provider_options` under a format's name. It says which of
several spellings a request used, so that it can be written back as it came. It holds no content,
cannot change who speaks, and is never sent. Keep hints when you store a conversation; you need not
read or write them.

| A hint that | Is |
|---|---|
| has a value of another type | refused, with a `ValidationError` whose code is `hint` |
| is not listed here, or stands on another kind of node | ignored, and listed as `stray-hint` |
| would change who speaks | ignored, and listed as `raised-role` |

A wire key that starts with `$` is stored with a second one, as `$$key`.
"""

GROUPS = {
    "anything": hints.EVERY_NODE,
    "a message": hints.MESSAGES,
    "a block": hints.BLOCKS,
    "a tool": hints.TOOLS,
}


def places(hint):
    left, names = set(hint.nodes), []
    for name, kinds in GROUPS.items():
        if left >= set(kinds):
            left -= set(kinds)
            names.append(name)
    return ", ".join([*names, *sorted(f"`{kind.__name__}`" for kind in left)])


def section(title, declared):
    rows = [
        (f"`{hint.name}`", places(hint), hint.values.description.replace("|", "\\|"), hint.meaning)
        for hint in sorted(declared, key=lambda hint: hint.name)
    ]
    return [f"## {title}\n", table(("Hint", "On", "Value", "Meaning"), rows)]


def page():
    parts = [INTRODUCTION, *section("Every format", hints.COMMON_HINTS)]
    for format in cb.FORMATS:
        parts += section(format, load_format(format).hints)
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
