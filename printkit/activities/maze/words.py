WORDS = {
    "maze-mouse": "Draw the way from the mouse to the cheese.",
    "maze-bee": "Draw the way from the bee to the flower.",
    "maze-rabbit": "Draw the way from the rabbit to the carrot.",
    "maze-rocket": "Draw the way from the rocket to the planet.",
    "alt-maze-square": "A maze from the top left to the bottom right",
    "alt-maze-circle": "A round maze from the top left to the middle",
    "alt-maze-key": "The maze, with a line along the way through",
}
