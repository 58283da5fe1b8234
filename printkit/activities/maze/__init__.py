"""Square and round mazes at three levels."""
