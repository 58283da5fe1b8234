WORDS = {
    "search-easy": "Find and circle each word, going across or down.",
    "search-medium": "Find and circle each word, going across, down or diagonally.",
    "search-hard": "Find and circle each word, going in any direction, even backward.",
    "search-from-starts": "Find and circle each word, going across or down from a small ring.",
    "search-clues-from-starts": "Solve each clue and circle its word, going across or down from a small ring.",
    "search-clues-easy": "Solve each clue and circle its word, going across or down.",
    "search-clues-medium": "Solve each clue and circle its word, going across, down or diagonally.",
    "search-clues-hard": "Solve each clue and circle its word, going in any direction, even backward.",
    "alt-word-search": "A grid of letters, {columns} across and {rows} down",
}
