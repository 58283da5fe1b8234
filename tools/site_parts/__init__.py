"""The parts of tools/site.py."""
