"""Reads pictures that are made of pixels, such as PNG and JPEG files."""
