"""Readers and writers of the formats. Each format is loaded on first use."""
