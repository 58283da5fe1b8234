"""Holds the `picture-of` block, which shows a card, a piece or a board of another section."""
