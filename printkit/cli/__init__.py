"""Holds the command line, which is the only code that prints or exits."""

from printkit.cli.commands import main

__all__ = ["main"]
