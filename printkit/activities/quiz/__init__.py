"""A quiz on a list: answers to write, or one of four to choose."""
