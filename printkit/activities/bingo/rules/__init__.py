"""Deals fair bingo cards, chooses the calling order, and simulates games. Nothing here draws."""
