"""Holds the `cards` block, which fills a template from each row of a table."""
