"""Holds every guess about how a list is meant to be read. rules.py lists the guesses in their order."""
