"""What `adapt` found, and how it is told: as changes by writers, and as problems by `check`."""

from functools import lru_cache
from typing import Any

from ..formats.target import Target
from ..reports import Change, Problem, Severity
from .rules import Rule


class Finding:
    """One place that breaks one rule."""

    __slots__ = ("details", "field", "is_mended", "is_sure", "node", "path", "rule")

    def __init__(
        self,
        rule: Rule,
        node: Any,
        field: str,
        path: str,
        details: dict[str, Any] | None = None,
        is_sure: bool = True,
        is_mended: bool = True,
    ) -> None:
        self.rule, self.path, self.is_sure = rule, path, is_sure
        self.node = node
        """A node of the conversation that was given."""
        self.field = field
        """A JSON Pointer within the node; empty for all of it."""
        self.details = details or {}
        """For the blanks in the rule's wording."""
        self.is_mended = is_mended
        """False where only the caller can mend it, or where it goes back as it was sent."""


def severity_of(rule: Rule, is_sure: bool, target: Target) -> Severity | None:
    severity = target.severities.get(rule.code, rule.severity)
    return severity if is_sure or severity is None else "warning"


def as_changes(findings: list[Finding], target: Target) -> list[Change]:
    changes = []
    for finding in findings:
        rule = finding.rule
        if finding.is_mended and rule.kind:
            message = _describe(rule, target.name, *finding.details.items())
            changes.append(Change(rule.kind, finding.path, message, rule.code))
    return changes


@lru_cache(maxsize=512)
def _describe(rule: Rule, format: str, *details: tuple[str, Any]) -> str:
    return f"{rule.cause}; {rule.fix}".format(format=format, **dict(details))


def as_problems(findings: list[Finding], target: Target) -> list[Problem]:
    """Errors first. What is only a matter of shape is no problem."""
    problems = filter(None, [_as_problem(finding, target) for finding in findings])
    return sorted(problems, key=lambda problem: problem.severity != "error")


def _as_problem(finding: Finding, target: Target) -> Problem | None:
    rule = finding.rule
    severity = severity_of(rule, finding.is_sure, target)
    if rule.kind == "lost" and finding.is_mended:
        severity = severity or "warning"
    if severity is None:
        return None
    if rule.kind is None:
        remedy = rule.fix
    elif rule.history:
        remedy = f"run repair: {rule.fix}"
    elif not finding.is_mended:
        remedy = "it is written as it was read, so change it in the conversation"
    else:  # the provider never sees it
        severity = "warning"
        when = "write_request with lossy=True" if rule.kind == "lost" else "write_request"
        remedy = f"{when} deals with it: {rule.fix}"
    details = {**finding.details, "format": target.name}
    cause, remedy = rule.cause.format(**details), remedy.format(**details)
    return Problem(severity, finding.path, cause, rule.code, remedy)
