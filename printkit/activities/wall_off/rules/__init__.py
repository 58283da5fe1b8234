"""These modules generate, check and play the boards of Wall Off!, and draw nothing."""
