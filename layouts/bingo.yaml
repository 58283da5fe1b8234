# Bingo from any list: printkit build bingo --data words.csv --set cards=30
printkit: 1
title: Bingo
about: Your list as a class set of bingo cards, all different, with a caller's sheet.
players: 2 or more
minutes: 3 to 10
needs: [counters or pencils]

options:
  cards: {default: 30, min: 1, max: 1000, help: "How many cards, unless there are names"}
  grid: {default: auto, choices: [auto, 3, 4, 5], help: Cells a side}
  free: {default: false, help: A free cell in the middle}
  show: {default: auto, choices: [auto, pictures, both, words], help: What the cards have of a word with a picture}
  win: {default: auto, choices: [auto, line, two-lines, full], help: What wins; auto makes the game last}
  title: {default: Bingo, help: Printed on the pages}
  per-page: {default: auto, choices: [auto, 1, 2, 4, 6], help: Cards on a page}
  answers: {default: auto, help: "Column on the cards, by name or number"}
  clues: {default: auto, help: "Column that is called, or none"}
list-options: true

sections:
  - name: cards
    blocks:
      - bingo:
          cards: $cards
          grid: $grid
          free: $free
          show: $show
          win: $win
          crop-marks: true
          title: $title
          per-page: ${per-page}
          answers: $answers
          clues: $clues
          # A sample, for when there is no --data: the word is called, and the picture is on the cards.
          data:
            [[cat, 🐈], [dog, 🐕], [horse, 🐎], [pig, 🐖], [sheep, 🐑], [cow, 🐄], [rabbit, 🐇], [mouse, 🐁],
             [frog, 🐸], [turtle, 🐢], [snake, 🐍], [fish, 🐟], [whale, 🐋], [octopus, 🐙], [crab, 🦀], [snail, 🐌],
             [bee, 🐝], [butterfly, 🦋], [owl, 🦉], [duck, 🦆], [penguin, 🐧], [elephant, 🐘], [giraffe, 🦒], [camel, 🐪]]

  - name: calling-cards
    optional: true
    blocks:
      - text:
          keep-with-next: true
          text: |
            ## $title · Calling cards
            Cut them out, and draw them from a bag in place of the caller's sheet.
      - calling-cards
