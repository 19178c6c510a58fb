"""Builds the intermediate model of a schema, and checks what the library counts on."""
