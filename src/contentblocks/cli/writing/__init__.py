"""From canonical objects to records, and from those to files."""
