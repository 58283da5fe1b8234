"""Large print. None of this is loaded for an ordinary build."""
