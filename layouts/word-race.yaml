# A race board from any list: printkit build word-race --data words.xlsx --set minutes=10
printkit: 1
title: $title
about: Your list on the squares of a race, with ladders and slides placed to fit the time that you have.
players: 2 to 6
minutes: 5 to 20
needs: [one die, a counter for each player]

options:
  title: {default: Word race, help: Printed on the pages}
  minutes: {default: 8, min: 2, max: 30, help: How long a game takes}
  players: {default: 2, min: 1, max: 6, help: Players on one board}
  show: {default: auto, choices: [auto, words, clues, pictures], help: What is on the squares}
  word: {default: auto, help: "Column with the words, by name or number"}
  clue: {default: auto, help: "Column with the clues, or none"}
  blanks: {default: false, help: A line in place of a word that stands in its own clue}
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
    optional: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {}
