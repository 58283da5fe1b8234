WORDS = {
    "matching-rule": "Draw a line from each dot on the left to its partner on the right.",
    "matching-rule-in-groups": "Draw a line from each dot to its partner, and never cross a dashed line.",
    "matching-sums": "Draw a line from each sum to its answer.",
    "matching-sums-in-groups": "Draw a line from each sum to its answer, and never cross a dashed line.",
}
