"""Takes from a table what a build needs: entries, pupils, or some of its rows."""
