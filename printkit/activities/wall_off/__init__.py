"""Wall Off! is a game of dice and pencil on random boards. Each board is checked, and has an answer key."""
