"""Draws the clues of facts that are pictures: clocks, shaded shapes and things to count."""
