# A jigsaw from facts or any list: printkit build jigsaw --facts times:2..9
printkit: 1
title: $title
about: Triangles or squares that fit together where a clue meets its answer.
players: 1 to 4
minutes: 10 to 30
needs: [scissors or a paper cutter]

options:
  title: {default: Jigsaw, label: Title, help: Printed on the pages}
  shape:
    default: auto
    choices: [auto, triangle, hexagon, square]
    label: Shape
    help: Automatic is the largest that the list fills
  level:
    default: medium
    choices: [easy, medium, hard]
    label: Level
    help: "Easy shades the clues, and hard adds wrong answers"
  sets: {default: 1, min: 1, max: 20, label: Sets of pieces, help: Such as one for each group}
  word: {default: auto, label: Word column, help: By name or number}
  clue: {default: auto, label: Clue column, help: "By name or number, or none"}
  blanks: {default: false, label: Hide a word in its own clue, help: A line stands in its place, advanced: true}
list-options: true

sections:
  - name: jigsaw
    sets: $sets
    blocks:
      - jigsaw:
          title: $title
          shape: $shape
          level: $level
          word: $word
          clue: $clue
          blanks: $blanks
          # A sample, for when there is no --data.
          data: {facts: "times:3..9 by 3..12"}

  - name: answers
    label: Answer key
    optional: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {}
