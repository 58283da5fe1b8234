"""Scrambles words, leaves letters out of them and sorts them, and checks the results."""
