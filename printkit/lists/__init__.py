"""Teachers' lists: from a file to a table, and from a table to entries or pupils."""
