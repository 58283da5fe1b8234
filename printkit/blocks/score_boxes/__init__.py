"""The `score-boxes` block."""
