"""The stages between a layout and its pages: plan, prepare and paginate."""
