# A game for five dice, with its rules and its score sheet on one page.
printkit: 1
title: Waterhole Five
parts:
  step:
    takes: [do, how]
    blocks:
      - column: {panel: yellow, blocks: [text: "**$do** $how"]}
sections:
  - name: score-sheet
    blocks:
      - row:
          align: bottom
          blocks:
            - text: "# Waterhole Five"
            - name-line: [Group, Date]
      - row:
          - use: {part: step, do: 1. Roll, how: "five dice. Keep any, and roll the rest again, up to two more times."}
          - use: {part: step, do: 2. Score, how: "in one empty box of your column. If nothing fits, write 0 in a box."}
          - use: {part: step, do: 3. Add up, how: "when all the boxes are full. Whoever has the most points wins!"}
      - score-pad:
          players: 4
          color: green
          title: Who is playing?
          rows:
            - heading: 🐾 Follow the tracks
            - {name: Ones, hint: Add the ones, symbols: die-1}
            - {name: Twos, hint: Add the twos, symbols: die-2}
            - {name: Threes, hint: Add the threes, symbols: die-3}
            - {name: Fours, hint: Add the fours, symbols: die-4}
            - {name: Fives, hint: Add the fives, symbols: die-5}
            - {name: Sixes, hint: Add the sixes, symbols: die-6}
            - total: Points for tracks
            - heading: 🔍 Spot the animals
            - {name: Lion twins, hint: "Two pairs: 10 points", symbols: [die-2, die-2, die-5, die-5]}
            - {name: Three monkeys, hint: "Three alike: 15 points", symbols: [die-4, die-4, die-4]}
            - {name: Odd birds, hint: "All odd: 20 points", symbols: [die-1, die-3, die-3, die-5, die-5]}
            - {name: Even zebras, hint: "All even: 20 points", symbols: [die-2, die-2, die-4, die-6, die-6]}
            - {name: Long snake, hint: "Five in a row: 30 points", symbols: [die-1, die-2, die-3, die-4, die-5]}
            - {name: Elephant herd, hint: "Five alike: 40 points", symbols: [die-6, die-6, die-6, die-6, die-6]}
            - total: Points for animals
            - {total: Grand total, hint: Tracks + animals, color: yellow}
