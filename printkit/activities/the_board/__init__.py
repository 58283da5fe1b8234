"""The Board: a dice game of sums and chances."""
