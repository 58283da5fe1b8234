WORDS = {
    "matching-rule": "Draw a line from each dot on the left to its partner on the right.",
    "matching-pictures": "Draw a line from each word to its picture.",
    "matching-sums": "Draw a line from each sum to its answer.",
}
