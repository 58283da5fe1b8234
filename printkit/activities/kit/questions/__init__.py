"""Draws sheets of numbered questions, and their answer keys."""
