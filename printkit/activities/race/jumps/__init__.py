"""Finds each ladder and slide a way that crosses no type, and draws it."""
