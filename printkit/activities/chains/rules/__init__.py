"""Links cards into one loop, and checks the result."""
