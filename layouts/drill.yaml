# A sheet of sums: printkit build drill --facts add:1000 --with answers
printkit: 1
title: $title
about: A sheet of sums, clocks or fractions, written across or in columns, with a worked example.
players: 1
minutes: 5 to 15
needs: [a pencil]

options:
  title: {default: Number practice, help: Printed on the pages}
  written: {default: auto, choices: [auto, across, columns], help: How sums are set; auto puts large numbers in columns}
  level: {default: medium, choices: [easy, medium, hard], help: Easy gives the most help; hard gives none}
  word: {default: auto, help: "Column with the answers, by name or number"}
  clue: {default: auto, help: "Column with the questions, by name or number"}
list-options: true

sections:
  - name: drill
    blocks:
      - drill:
          title: $title
          written: $written
          level: $level
          word: $word
          clue: $clue
          # A sample, for when there is no --facts or --data.
          data: {facts: "add:100 subtract:100"}

  - name: answers
    optional: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {size: 58mm}
