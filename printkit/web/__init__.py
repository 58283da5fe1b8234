"""Serves the web page, which reaches the engine through a local server or, on the hosted site, a web worker.

The server runs each task in a worker process, which it kills at the time limit or when the browser drops the request.
It renders previews on one thread, since PDFium is not thread-safe. The hosted site runs the same Python under Pyodide
and draws previews with PDF.js. There, fonts and the rarer libraries are fetched when they are first used, and a service
worker caches them. Only static/engine.js knows which of the two the page talks to.
"""
