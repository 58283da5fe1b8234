WORDS = {
    "board-square": ("A board of {count} square", "A board of {count} squares"),
    "board-hex": ("A board of {count} hexagon", "A board of {count} hexagons"),
}
