"""The block `cards`, which fills a template from each row of a table."""
