# A word search from any list: printkit build word-search --data words.xlsx --set level=hard
printkit: 1
title: $title
about: Your words hidden in a grid, each exactly once, with nothing rude among the letters.
players: 1
minutes: 10 to 20
needs: [a pencil]

options:
  title: {default: Word search, help: Printed on the pages}
  level: {default: easy, choices: [easy, medium, hard], help: Across and down; also diagonally; or all eight ways}
  hints: {default: false, help: One word circled on medium; on easy also a ring on each first letter}
  letters: {default: capitals, choices: [capitals, small], help: Letters in the grid}
  articles: {default: keep, choices: [keep, drop], help: Whether a leading article goes into the grid}
  below: {default: words, choices: [words, clues], help: What is listed below the grid}
  per-puzzle: {default: auto, help: "Most words in one puzzle, from 3 to 40"}
  word: {default: auto, help: "Column with the words, by name or number"}
  clue: {default: auto, help: "Column with the clues, or none"}
  blanks: {default: false, help: A line in place of a word that stands in its own clue}
list-options: true

sections:
  - name: word-search
    blocks:
      - word-search:
          title: $title
          level: $level
          hints: $hints
          letters: $letters
          articles: $articles
          below: $below
          per-puzzle: ${per-puzzle}
          word: $word
          clue: $clue
          blanks: $blanks
          # A sample, for when there is no --data.
          data:
            [[apple, 🍎], [banana, 🍌], [cherry, 🍒], [lemon, 🍋], [pear, 🍐], [carrot, 🥕],
             [tomato, 🍅], [onion, 🧅], [cheese, 🧀], [bread, 🍞], [honey, 🍯], [egg, 🥚]]

  - name: answers
    optional: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {}
