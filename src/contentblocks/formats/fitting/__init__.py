"""Fits a conversation to a target. Writing, `check` and `repair` all run these same rules."""
