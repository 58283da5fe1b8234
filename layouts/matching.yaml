# Two columns to join: printkit build matching --data words.xlsx
printkit: 1
title: $title
about: Words and their clues, or sums and their answers, in two columns, to join with lines.
players: 1
minutes: 5 to 10
needs: [a pencil]

options:
  title: {default: Matching, label: Title, help: Printed on the pages}
  level:
    default: hard
    choices: [easy, medium, hard]
    label: Level
    help: "Medium joins the first pair, and easy every third"
  per-puzzle: {default: auto, label: Most pairs on a sheet, help: From 3 to 40, advanced: true}
  word: {default: auto, label: Word column, help: By name or number}
  clue: {default: auto, label: Clue column, help: "By name or number, or none"}
  blanks: {default: false, label: Hide a word in its own clue, help: A line stands in its place, advanced: true}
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
    label: Answer key
    optional: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {size: 58mm}
