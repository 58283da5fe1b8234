# A sheet of sums: printkit build drill --facts add:1000 --with answers
printkit: 1
title: $title
about: A sheet of sums, clocks or fractions, written across or in columns, with a worked example.
players: 1
minutes: 5 to 15
needs: [a pencil]

options:
  title: {default: Number practice, label: Title, help: Printed on the pages}
  written:
    default: auto
    choices: [auto, across, columns]
    label: Sums are written
    help: Automatic puts large numbers in columns
    labels: {columns: In columns}
  level:
    default: medium
    choices: [easy, medium, hard]
    label: Level
    help: "Easy gives the most help, and hard gives none"
  word: {default: auto, label: Answer column, help: By name or number}
  clue: {default: auto, label: Question column, help: By name or number}
list-options: true

sections:
  - name: drill
    label: Number practice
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
    label: Answer key
    optional: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {size: 58mm}
