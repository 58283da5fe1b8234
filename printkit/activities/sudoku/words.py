WORDS = {
    "sudoku-digits": "Write the numbers 1 to {last} once in every row, column and box.",
    "sudoku-symbols": "Put each of these once in every row, column and box.",
    "sudoku-easy": "Easy",
    "sudoku-medium": "Medium",
    "sudoku-hard": "Hard",
    "alt-sudoku": "A sudoku, {side} across and {side} down, with {givens} cells filled in",
    "alt-sudoku-key": "The solved sudoku, with the given cells shaded",
}
