"""Boards, walls, the generator and the checks."""
