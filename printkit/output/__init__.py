"""Writes finished sheets as a PDF, as PNG pictures or as a manifest.

All is painted through ReportLab's `Canvas`. The files that extend it use private names, which
tests/output/test_extensions.py pins, and for their sake ReportLab is held below version 6. ReportLab keeps its fonts
and settings for the whole process, so fonts are named by their content, and one thread writes a PDF at a time.
"""
