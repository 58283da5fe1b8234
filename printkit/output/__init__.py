"""Writes finished sheets as a PDF, as PNG pictures or as a manifest."""
