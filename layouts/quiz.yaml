# A quiz on your list: printkit build quiz --data words.xlsx --set kind=choice
printkit: 1
title: $title
about: Questions on your words or sums, with answers to write or one of four to choose.
players: 1
minutes: 5 to 15
needs: [a pencil]

options:
  title: {default: Quiz, label: Title, help: Printed on the pages}
  kind:
    default: write
    choices: [write, choice]
    label: Kind of answer
    labels: {write: Written, choice: Multiple choice}
  ask:
    default: clue
    choices: [clue, word, both]
    label: Each question shows
    labels: {clue: The clue, word: The word, both: One or the other}
  level:
    default: medium
    choices: [easy, medium, hard]
    label: Level
    help: "Easy gives the most help, and hard gives none"
  word: {default: auto, label: Word column, help: By name or number}
  clue: {default: auto, label: Clue column, help: "By name or number, or none"}
  blanks: {default: false, label: Hide a word in its own clue, help: A line stands in its place, advanced: true}
list-options: true

sections:
  - name: quiz
    blocks:
      - quiz:
          title: $title
          kind: $kind
          ask: $ask
          level: $level
          word: $word
          clue: $clue
          blanks: $blanks
          # A sample, for when there is no --data.
          data:
            - [island, Land with water all around it]
            - [desert, A dry place with little rain]
            - [volcano, A mountain that spits out lava]
            - [valley, Low land between hills]
            - [river, Water that flows to the sea]
            - [glacier, A slow stream of ice]
            - [cave, A hollow inside a rock]
            - [beach, Sand at the edge of the sea]
            - [forest, Many trees together]
            - [summit, The top of a mountain]

  - name: answers
    label: Answer key
    optional: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {size: 58mm}
