"""Makes and checks sudokus, and draws nothing."""
