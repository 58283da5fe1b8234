# A race board from any list: printkit build word-race --data words.xlsx --set minutes=10
printkit: 1
title: $title
about: Your words or sums on the squares of a race, with ladders and slides placed to fit the time that you have.
players: 2 to 6
minutes: 5 to 20
needs: [one die, a counter for each player]

options:
  title: {default: Word race, label: Title, help: Printed on the pages}
  minutes: {default: 8, min: 2, max: 30, label: Minutes for a game}
  players: {default: 2, min: 1, max: 6, label: Players on one board}
  show: {default: auto, choices: [auto, words, clues, pictures], label: Squares show, advanced: true}
  word: {default: auto, label: Word column, help: By name or number}
  clue: {default: auto, label: Clue column, help: "By name or number, or none"}
  blanks: {default: false, label: Hide a word in its own clue, help: A line stands in its place, advanced: true}
list-options: true

sections:
  - name: word-race
    orientation: landscape
    blocks:
      - word-race:
          title: $title
          minutes: $minutes
          players: $players
          show: $show
          word: $word
          clue: $clue
          blanks: $blanks
          # A sample, for when there is no --data.
          data: [said, could, where, people, friend, again, because, many, once, who, laugh, every]

  - name: answers
    label: Answer key
    optional: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {}
