"""What a playtest is, whatever the game."""
