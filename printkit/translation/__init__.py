"""Puts a layout into another language, and reads and writes the gettext files for that.

A layout's texts are replaced by their translations once its parts are written out, before any block is read. An English
build loads none of this. A test prints every pack in an invented language, and looks for English that is left.
"""
