"""Turns the text of a layout into typed values, each of which knows its place in the file."""
