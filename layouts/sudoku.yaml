# Sudokus, each with exactly one solution: printkit build sudoku --set grid=6 --set level=medium
printkit: 1
title: $title
about: Sudokus in three sizes, with digits, letters or pictures. Each has one solution, and needs no guess.
players: 1
minutes: 5 to 30
needs: [a pencil]

options:
  title: {default: Sudoku, label: Title, help: Printed on the pages}
  grid: {default: auto, choices: [auto, 4, 6, 9], label: Cells in a row}
  level: {default: easy, choices: [easy, medium, hard], label: Level, help: How hard it is for a grid of that size}
  count: {default: auto, label: Number of puzzles, help: Up to 60. Automatic fills a page}
  symbols: {default: "", label: Symbols in place of digits, help: "Letters or emoji, such as A,B,C,D"}
list-options: true

sections:
  - name: sudoku
    blocks:
      - sudoku:
          title: $title
          grid: $grid
          level: $level
          count: $count
          symbols: $symbols
          pictures: $pictures
          # A sample, for pictures with no symbols and no --data.
          data: [🐈, 🌞, 🍎, 🐟, 🌳, 🚗, 🎈, 🏠, ⚽]

  - name: answers
    label: Answer key
    optional: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {size: 50mm}
