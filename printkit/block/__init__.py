"""Offers all that a block or an activity may use of the engine."""
