"""Holds the `layers` block, which puts blocks on top of each other."""
