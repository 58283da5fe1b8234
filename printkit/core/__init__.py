"""Defines the frames, geometry, fonts and problems that every stage shares. It imports nothing else of ours."""
