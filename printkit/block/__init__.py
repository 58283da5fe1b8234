"""All that a block or an activity uses of the engine."""
