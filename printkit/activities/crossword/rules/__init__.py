"""Interlocks words into crosswords, and checks the result."""
