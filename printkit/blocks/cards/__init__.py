"""The block `cards` fills a template from each row of a table."""
