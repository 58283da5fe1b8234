"""These modules define the rules of a race, check them and play the race, and draw nothing."""
