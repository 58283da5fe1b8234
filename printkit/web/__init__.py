"""The web page, and the two ways for it to reach the engine: a server on this machine, or a worker in the browser."""
