"""Makes the content of each copy, before the paper is known."""
