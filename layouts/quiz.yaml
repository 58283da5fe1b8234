# A quiz on your list: printkit build quiz --data words.xlsx --set kind=choice
printkit: 1
title: $title
about: Questions on your words or sums, with answers to write or one of four to choose.
players: 1
minutes: 5 to 15
needs: [a pencil]

options:
  title: {default: Quiz, help: Printed on the pages}
  kind: {default: write, choices: [write, choice], help: "Write each answer, or choose one of four"}
  ask: {default: clue, choices: [clue, word, both], help: What each question shows}
  level: {default: medium, choices: [easy, medium, hard], help: Easy gives the most help; hard gives none}
  word: {default: auto, help: "Column with the words, by name or number"}
  clue: {default: auto, help: "Column with the clues, or none"}
  blanks: {default: false, help: A line in place of a word that stands in its own clue}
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
    optional: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {size: 58mm}
