"""Sudokus of 4x4, 6x6 and 9x9 cells, with digits, letters or pictures."""
