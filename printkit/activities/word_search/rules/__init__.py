"""Hiding words, and checking the result."""
