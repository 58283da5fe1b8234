"""The Board is a dice game of sums and chances."""
