# The caller reads out a product, and the class looks for its answer.
printkit: 1
title: Times tables
sections:
  - name: cards
    blocks:
      - bingo:
          title: Times tables
          cards: 6
          free: true
          color: green
          data:
            [[3 × 4, 12], [2 × 7, 14], [3 × 5, 15], [4 × 4, 16], [3 × 6, 18], [4 × 5, 20], [3 × 7, 21], [4 × 6, 24],
             [5 × 5, 25], [3 × 9, 27], [4 × 7, 28], [5 × 6, 30], [4 × 8, 32], [5 × 7, 35], [6 × 6, 36], [5 × 8, 40],
             [6 × 7, 42], [5 × 9, 45], [6 × 8, 48], [7 × 7, 49], [6 × 9, 54], [7 × 8, 56], [7 × 9, 63], [8 × 8, 64],
             [8 × 9, 72], [9 × 9, 81]]
