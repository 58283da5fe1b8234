"""Sets text: chooses fonts, shapes other scripts, and breaks lines."""
