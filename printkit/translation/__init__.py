"""Puts a layout into another language, and reads and writes the gettext files for that."""
