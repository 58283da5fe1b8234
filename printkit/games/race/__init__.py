"""Race games: their rules, their flaws, and how long they take."""
