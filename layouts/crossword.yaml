# A crossword from any list: printkit build crossword --data words.xlsx
printkit: 1
title: $title
about: All your words in one grid. A list with no clues makes a fill-in that has one solution.
players: 1
minutes: 10 to 20
needs: [a pencil]

options:
  title: {default: Crossword, help: Printed on the pages}
  level: {default: hard, choices: [easy, medium, hard], help: Medium gives first letters; easy adds a word bank or more letters}
  letters: {default: capitals, choices: [capitals, small], help: Letters in the grid}
  articles: {default: keep, choices: [keep, drop], help: Whether a leading article goes into the grid}
  per-puzzle: {default: auto, help: "Most words in one puzzle, from 3 to 40"}
  word: {default: auto, help: "Column with the words, by name or number"}
  clue: {default: auto, help: "Column with the clues, or none"}
  blanks: {default: false, help: A line in place of a word that stands in its own clue}
list-options: true

sections:
  - name: crossword
    blocks:
      - crossword:
          title: $title
          level: $level
          letters: $letters
          articles: $articles
          per-puzzle: ${per-puzzle}
          word: $word
          clue: $clue
          blanks: $blanks
          # A sample, for when there is no --data.
          data:
            - [rain, Drops that fall from clouds]
            - [snow, White flakes in winter]
            - [wind, Air that moves]
            - [thunder, The noise after lightning]
            - [storm, Wild weather]
            - [summer, The warmest season]
            - [desert, A place that is very dry]
            - [water, What ice melts into]
            - [moon, It shines at night]

  - name: answers
    optional: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {}
