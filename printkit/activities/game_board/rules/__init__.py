"""These modules work out which cells touch, deal keys to cells at random, and check each deal."""
