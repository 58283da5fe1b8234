"""Typesets text: chooses fonts, shapes the scripts that need it, and breaks paragraphs into lines."""
