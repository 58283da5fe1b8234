WORDS = {
    "matching-rule": "Draw a line from each dot on the left to its partner on the right.",
    "matching-in-groups": "Draw a line from each dot to its partner, and never cross a dashed line.",
}
