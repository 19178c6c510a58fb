"""Decides the names and expressions of the Python package, and renders it."""
