"""Puts prepared blocks on pages."""
