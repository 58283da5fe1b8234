"""Reads class lists, of which only the names are ever printed."""
