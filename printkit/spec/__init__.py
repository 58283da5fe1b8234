"""From the text of a layout to typed values, each with its place in the file."""
