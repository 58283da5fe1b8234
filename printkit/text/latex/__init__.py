"""Typesets LaTeX. Nothing here is loaded until a formula is used."""
