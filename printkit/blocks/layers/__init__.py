"""The block `layers`, which puts blocks on top of each other."""
