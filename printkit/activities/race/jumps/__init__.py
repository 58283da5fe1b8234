"""These modules find a path for each ladder and slide that crosses no text, and draw it."""
