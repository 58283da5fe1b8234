"""Finds typos in YAML, by trying small repairs on the lines near an error."""
