"""Holds the general kinds of block, each in a file or folder of its own."""
