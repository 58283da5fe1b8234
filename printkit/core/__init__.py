"""Defines the frames, geometry, fonts and problems that every stage shares. It imports no other stage."""
