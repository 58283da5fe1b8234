"""Every guess about how a list is meant. rules.py names them, in the order in which they are made."""
