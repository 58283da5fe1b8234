# A crossword from any list: printkit build crossword --data words.xlsx
printkit: 1
title: $title
about: All your words in one grid. A list with no clues makes a fill-in that has one solution.
players: 1
minutes: 10 to 20
needs: [a pencil]

options:
  title: {default: Crossword, label: Title, help: Printed on the pages}
  level:
    default: hard
    choices: [easy, medium, hard]
    label: Level
    help: Medium gives first letters. Easy adds a word bank or more letters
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
  per-puzzle: {default: auto, label: Most words in a puzzle, help: From 3 to 40, advanced: true}
  word: {default: auto, label: Word column, help: By name or number}
  clue: {default: auto, label: Clue column, help: "By name or number, or none"}
  blanks: {default: false, label: Hide a word in its own clue, help: A line stands in its place, advanced: true}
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
    label: Answer key
    optional: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {}
