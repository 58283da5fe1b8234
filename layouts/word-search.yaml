# A word search from any list: printkit build word-search --data words.xlsx --set level=hard
printkit: 1
title: $title
about: Your words hidden in a grid, each exactly once, with nothing rude among the letters.
players: 1
minutes: 10 to 20
needs: [a pencil]

options:
  title: {default: Word search, label: Title, help: Printed on the pages}
  level:
    default: easy
    choices: [easy, medium, hard]
    label: Level
    help: "Easy goes across and down, medium also diagonally, and hard all eight ways"
  hints:
    default: false
    label: Give a start
    help: Medium has one word circled. Easy also has a ring on each first letter
  letters:
    default: capitals
    choices: [capitals, small]
    label: Letters in the grid
    labels: {small: Small letters}
    advanced: true
  articles:
    default: keep
    choices: [keep, drop]
    label: Articles in the grid
    help: Such as “the” or “la” before a word
    labels: {keep: Keep them, drop: Leave them out}
  below:
    default: words
    choices: [words, clues]
    label: Listed below the grid
    labels: {words: The words, clues: Their clues}
  per-puzzle: {default: auto, label: Most words in a puzzle, help: From 3 to 40, advanced: true}
  word: {default: auto, label: Word column, help: By name or number}
  clue: {default: auto, label: Clue column, help: "By name or number, or none"}
  blanks: {default: false, label: Hide a word in its own clue, help: A line stands in its place, advanced: true}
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
    label: Answer key
    optional: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {}
