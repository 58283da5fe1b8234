WORDS = {
    "matching-rule": "Draw a line from each dot on the left to its partner on the right.",
    "matching-pictures": "Draw a line from each word to its picture.",
    "matching-sums": "Draw a line from each sum to its answer.",
    "matching-time": "Draw a line from each time to its clock.",
    "matching-count": "Count, and draw a line from each number to its picture.",
    "matching-fractions": "Draw a line from each fraction to the shape that has so much shaded.",
    "matching-percent": "Draw a line from each fraction to the percent that is equal.",
    "matching-decimals": "Draw a line from each fraction to the decimal that is equal.",
}
