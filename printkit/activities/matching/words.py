WORDS = {"matching-rule": "Draw a line from each dot on the left to its partner on the right."}
