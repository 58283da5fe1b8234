WORDS = {
    "crossword-clues": "Solve each clue, and write one letter in each square.",
    "crossword-word-bank": "Solve each clue with a word from the box, one letter in each square.",
    "crossword-pictures": "Write the word for each picture, one letter in each square.",
    "crossword-pictures-bank": "Write the word from the box for each picture, one letter in each square.",
    "crossword-fill-in": "Fit each word into the squares, starting where a letter is given.",
    "across": "Across",
    "down": "Down",
    "so-many-letters": ("{count} letter", "{count} letters"),
    "alt-crossword": "A crossword grid, {columns} across and {rows} down",
}
