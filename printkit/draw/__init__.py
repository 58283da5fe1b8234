"""Helps blocks to draw: the pen and its theme, with prose, tables, labels and symbols."""
