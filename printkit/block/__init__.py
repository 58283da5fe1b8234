"""Holds the API that blocks and activities are written against. They import nothing from `engine`."""
