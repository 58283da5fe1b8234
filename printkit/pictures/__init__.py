"""Finds the user's pictures, decodes photos, and reads SVG drawings."""
