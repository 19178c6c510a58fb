"""Merges extension files into a schema, which then has an id of its own."""
