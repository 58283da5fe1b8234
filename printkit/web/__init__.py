"""The local web page. Only `printkit serve` imports it."""
