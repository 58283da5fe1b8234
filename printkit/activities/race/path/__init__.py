"""Lays a track along a smooth way through the points that a layout gives."""
