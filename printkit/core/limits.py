"""Sets the size limits that layouts and SVG drawings share."""

from printkit.core.files import MB

# This is the size of one YAML or SVG file, in bytes.
LARGEST_SOURCE = 2 * MB

DEEPEST_NESTING = 50
MOST_NODES = 50_000
MOST_CHARACTERS = 4 * MB
