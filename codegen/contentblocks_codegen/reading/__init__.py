"""Reads schema files of any draft into one schema of draft 2020-12."""
