"""A conversation that grows, at a cost for each turn that does not."""

from .history import History

__all__ = ["History"]
