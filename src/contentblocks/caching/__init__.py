"""Prompt caching: plan the marks, explain a miss, price a run."""

from .explain import CacheReport, RunCost, explain_cache, price_run
from .planner import Breakpoint, BreakpointPlan, apply_breakpoints, plan_breakpoints

__all__ = [
    "Breakpoint",
    "BreakpointPlan",
    "CacheReport",
    "RunCost",
    "apply_breakpoints",
    "explain_cache",
    "plan_breakpoints",
    "price_run",
]
