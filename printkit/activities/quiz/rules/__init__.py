"""Picks the questions and the wrong choices of a quiz, and checks the result."""
