"""Adapts a conversation to a target. Every rule runs here, for whichever function asks."""
