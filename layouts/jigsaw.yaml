# A jigsaw from facts or any list: printkit build jigsaw --facts times:2..9
printkit: 1
title: $title
about: Triangles or squares that fit together where a clue meets its answer.
players: 1 to 4
minutes: 10 to 30
needs: [scissors or a paper cutter]

options:
  title: {default: Jigsaw, help: Printed on the pages}
  shape: {default: auto, choices: [auto, triangle, hexagon, square], help: Auto is the largest that the list fills}
  level: {default: medium, choices: [easy, medium, hard], help: Easy shades the clues; hard adds false answers}
  sets: {default: 1, min: 1, max: 20, help: "Sets of pieces, such as one for each group"}
  word: {default: auto, help: "Column with the words, by name or number"}
  clue: {default: auto, help: "Column with the clues, or none"}
  blanks: {default: false, help: A line in place of a word that stands in its own clue}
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
    optional: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {}
