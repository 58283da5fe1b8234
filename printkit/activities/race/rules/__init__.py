"""What a roll does, what can go wrong on a track, and how a race plays."""
