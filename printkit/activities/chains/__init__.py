"""Dominoes and loop cards: each card has an answer, and asks for the next."""
