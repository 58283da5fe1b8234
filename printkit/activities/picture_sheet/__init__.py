"""A sheet that shows pictures of the library with their words."""
