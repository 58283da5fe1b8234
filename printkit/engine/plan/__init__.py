"""Decides which sections a build prints, how often, and with what options."""
