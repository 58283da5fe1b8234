"""Tiles, dice and symbols, drawn as frames."""
