# Bingo from any list: printkit build bingo --data words.csv --set cards=30
printkit: 1
title: Bingo
about: Your words or sums as a class set of bingo cards, all different, with a caller's sheet.
players: 2 or more
minutes: 3 to 10
needs: [counters or pencils]

options:
  cards: {default: 30, min: 1, max: 1000, label: Number of cards}
  grid: {default: auto, choices: [auto, 3, 4, 5], label: Squares on a card, labels: {3: 3 × 3, 4: 4 × 4, 5: 5 × 5}}
  free: {default: false, label: Free square in the middle}
  show:
    default: auto
    choices: [auto, pictures, both, words]
    label: Cards show
    help: For words that have a picture
    labels: {pictures: Only the picture, both: Picture and word, words: Only the word}
    advanced: true
  win:
    default: auto
    choices: [auto, line, two-lines, full]
    label: What wins
    help: Automatic makes the game last
    labels: {line: One line, full: A full card}
  title: {default: Bingo, label: Title, help: Printed on the pages}
  per-page: {default: auto, choices: [auto, 1, 2, 4, 6], label: Cards on a page, advanced: true}
  answers: {default: auto, label: Column on the cards, help: By name or number}
  clues: {default: auto, label: Column to call out, help: "By name or number, or none"}
list-options: true

sections:
  - name: cards
    label: Bingo cards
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
