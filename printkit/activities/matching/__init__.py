"""Two columns to join."""
