"""Which cells touch, how they are dealt, and the check of a deal."""
