"""Turns rendered Python into finished Python."""

import ast
import re

import black
from black.mode import TargetVersion

_MODE = black.Mode(line_length=100, target_versions={TargetVersion.PY311})


def finish(source: str) -> str:
    """Templates import all that they might need; this keeps what a schema does need."""
    tree = ast.parse(source)
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for node in tree.body:
        if isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias":
            used.update(re.findall(r"\w+", ast.unparse(node)))  # Also those in quotes.
    lines = source.split("\n")
    if "__all__" not in used:
        for node in reversed(tree.body):
            if isinstance(node, ast.Import | ast.ImportFrom):
                lines[node.lineno - 1 : node.end_lineno] = _pruned(node, used | {"annotations"})
    return black.format_str("\n".join(lines), mode=_MODE)


def _pruned(node: ast.Import | ast.ImportFrom, used: set[str]) -> list[str]:
    kept = [alias for alias in node.names if (alias.asname or alias.name) in used]
    node.names = sorted(kept, key=lambda alias: import_order(alias.name))
    return [ast.unparse(node)] if kept else []


def import_order(name: str) -> tuple[bool, bool, str]:
    """Constants, then classes, then functions, as isort has them."""
    return not (name.isupper() and len(name) > 1), not name[0].isupper(), name.lower()


def export_order(name: str) -> tuple[bool, bool, str]:
    """As `import_order`, but ruff sorts `__all__` with regard to case."""
    return *import_order(name)[:2], name


def without_gaps(source: str) -> str:
    """Drops the blank lines that macros leave inside functions."""
    return re.sub(r"\n\s*\n(?= +\S)", "\n", source)
