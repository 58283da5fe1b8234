"""Gives the page's editor its help, and does the tasks that need to understand a layout's text."""
