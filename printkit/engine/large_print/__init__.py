"""Lays out sections in large print. None of this is loaded for an ordinary build.

A section is first laid out in ordinary print, to find the layout's own mistakes. Then it is laid out with a theme of
larger sizes, under which type that no longer fits raises `Overflow`. Rows wrap, and cards, cut-outs and boards try
larger sizes or a legend until they fit. A block that still fails is tried with smaller pictures, and then with smaller
type and a warning.

Content is prepared before any of this, so puzzles and boards are the same as in ordinary print.
"""
