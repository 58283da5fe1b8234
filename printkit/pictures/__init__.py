"""Pictures from files: finding them, and reading SVG drawings."""
