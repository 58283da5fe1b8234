"""Turns pages and cards into the sheets that a printer is given."""
