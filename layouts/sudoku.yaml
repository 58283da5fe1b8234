# Sudokus, each with exactly one solution: printkit build sudoku --set grid=6 --set level=medium
printkit: 1
title: $title
about: Sudokus in three sizes, with digits, letters or pictures. Each has one solution, and needs no guess.
players: 1
minutes: 5 to 30
needs: [a pencil]

options:
  title: {default: Sudoku, help: Printed on the pages}
  grid: {default: auto, choices: [auto, 4, 6, 9], help: Cells in a row}
  level: {default: easy, choices: [easy, medium, hard], help: How hard it is for a grid of that size}
  count: {default: auto, help: "How many puzzles, up to 60; auto fills a page"}
  symbols: {default: "", help: "Letters or emoji in place of the digits, such as A,B,C,D"}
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
    optional: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {size: 50mm}
