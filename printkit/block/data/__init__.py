"""How a block gets its table or its list."""
