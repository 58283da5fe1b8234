"""Finds typing mistakes in YAML, by trying small repairs until the layout reads."""
