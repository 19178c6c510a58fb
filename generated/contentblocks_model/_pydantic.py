# Generated from the schema. Do not edit: run `make generate`.
"""Pydantic."""
