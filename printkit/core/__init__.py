"""Frames, geometry, type and problems. Imports nothing else of ours."""
