"""The general kinds of block, a file each."""
