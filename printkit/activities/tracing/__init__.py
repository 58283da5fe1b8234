"""Words and names to trace and to write, on lines that follow the measures of the font."""
