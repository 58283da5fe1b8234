"""A sheet of sums or other questions, written across or in columns."""
