"""Holds the `tuck-box` block, a box for a deck that is folded from one sheet."""
