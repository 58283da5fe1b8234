"""Pictures from files: finding them, decoding photos, and reading SVG drawings."""
