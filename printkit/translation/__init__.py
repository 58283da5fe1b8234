"""Translations as gettext files: finding, reading, checking and writing them."""
