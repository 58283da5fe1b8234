"""Pairs of cards to turn over."""
