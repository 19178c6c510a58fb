"""A project's own schema: its configuration, its extensions and the generator."""
