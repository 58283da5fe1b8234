"""Bingo from any list."""
