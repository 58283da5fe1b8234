"""Writes finished sheets as a PDF, as PNG pictures or as a manifest.

Everything is painted through ReportLab's `Canvas`. The modules that extend ReportLab use some of its private names, so
tests/output/test_extensions.py checks those names, and ReportLab is held below version 6. ReportLab keeps its fonts and
settings for the whole process, so fonts are named by their content, and only one thread writes a PDF at a time.
"""
