"""Compares two schemas."""

from .comparison import Difference, differences

__all__ = ["Difference", "differences"]
