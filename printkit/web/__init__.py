"""Serves the web page, which reaches the engine through a server on this machine or a worker in the browser.

The server runs each task in a worker process, which it kills at the time limit or when the browser moves on. It renders
previews on one thread, since PDFium is not safe across threads. The site runs the same Python under Pyodide and draws
previews with PDF.js. There, fonts and the rarer libraries are fetched when they are first used, and a service worker
keeps them. Only static/engine.js knows which of the two it talks to.
"""
