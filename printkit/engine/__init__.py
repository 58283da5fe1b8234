"""Holds the stages that turn a layout into pages: plan, prepare and paginate."""
