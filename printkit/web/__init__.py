"""Serves the web page, which reaches the engine through a server on this machine or a worker in the browser."""
