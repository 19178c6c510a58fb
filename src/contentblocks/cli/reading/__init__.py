"""From records to canonical objects."""
