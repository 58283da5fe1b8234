# Two columns to join: printkit build matching --data words.xlsx
printkit: 1
title: $title
about: Your words and their clues in two columns, to join with lines.
players: 1
minutes: 5 to 10
needs: [a pencil]

options:
  title: {default: Matching, help: Printed on the pages}
  level: {default: hard, choices: [easy, medium, hard], help: Medium joins the first pair; easy every third}
  per-puzzle: {default: auto, help: "Most pairs on one sheet, from 3 to 40"}
  word: {default: auto, help: "Column with the words, by name or number"}
  clue: {default: auto, help: "Column with the clues, or none"}
  blanks: {default: false, help: A line in place of a word that stands in its own clue}
list-options: true

sections:
  - name: matching
    blocks:
      - matching:
          title: $title
          level: $level
          per-puzzle: ${per-puzzle}
          word: $word
          clue: $clue
          blanks: $blanks
          # A sample, for when there is no --data.
          data:
            - [baker, Makes bread and cakes]
            - [pilot, Flies a plane]
            - [dentist, Looks after teeth]
            - [farmer, Grows food in fields]
            - [vet, Helps sick animals]
            - [author, Writes books]
            - [mechanic, Repairs cars]
            - [astronaut, Travels into space]

  - name: answers
    optional: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {size: 58mm}
