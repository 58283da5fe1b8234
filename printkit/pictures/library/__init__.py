"""Holds the pictures that ship with printkit, and finds the one for a word or an emoji."""
