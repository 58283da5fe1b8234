"""What blocks draw with."""
