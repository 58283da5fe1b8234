"""Turns the bytes of a file into rows, or into text that is still to be split."""
