"""Turns rendered Python into finished Python."""

import ast
import re

_NARROWEST_USUAL_LINE = 88
"""A longer import is split for good, so that no linter's line length has it sorted anew."""


def finish(source: str) -> str:
    """Templates import all that they might need; this keeps what a schema does need."""
    import black  # Slow to load, and only wanted for files that are kept.
    from black.mode import TargetVersion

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
    mode = black.Mode(line_length=100, target_versions={TargetVersion.PY311})
    return black.format_str("\n".join(lines), mode=mode)


def _pruned(node: ast.Import | ast.ImportFrom, used: set[str]) -> list[str]:
    kept = [alias for alias in node.names if (alias.asname or alias.name) in used]
    node.names = sorted(kept, key=lambda alias: import_order(alias.name))
    line = ast.unparse(node)
    if len(line) > _NARROWEST_USUAL_LINE and isinstance(node, ast.ImportFrom):
        start, _, names = line.partition(" import ")
        line = f"{start} import ({names},)"
    return [line] if kept else []


def import_order(name: str) -> tuple[bool, bool, str]:
    """Constants, then classes, then functions, as isort has them."""
    return not (name.isupper() and len(name) > 1), not name[0].isupper(), name.lower()


def export_order(name: str) -> tuple[bool, bool, str]:
    """As `import_order`, but ruff sorts `__all__` with regard to case."""
    return *import_order(name)[:2], name


def without_gaps(source: str) -> str:
    """Drops the blank lines that macros leave inside functions."""
    return re.sub(r"\n\s*\n(?= +\S)", "\n", source)
