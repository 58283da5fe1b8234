"""The maze: its rules, its drawing and its block."""
