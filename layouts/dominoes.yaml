# Dominoes from any list: printkit build dominoes --data words.xlsx
printkit: 1
title: $title
about: Your words or sums as dominoes that join into one closed chain.
players: 1 to 4
minutes: 5 to 15
needs: [scissors or a paper cutter]

options:
  title: {default: Dominoes, label: Title, help: Printed on the pages}
  word: {default: auto, label: Word column, help: By name or number}
  clue: {default: auto, label: Clue column, help: "By name or number, or none"}
  blanks: {default: false, label: Hide a word in its own clue, help: A line stands in its place, advanced: true}
list-options: true

sections:
  - name: dominoes
    blocks:
      - text:
          keep-with-next: true
          text: |
            ## $title
            Begin with the star. Look at its right half, find the domino whose left half goes with that, and lay it next. The last one leads back to the star.
      - dominoes:
          title: $title
          word: $word
          clue: $clue
          blanks: $blanks
          # A sample, for when there is no --data.
          data: {facts: "times:6"}

  - name: answers
    label: Answer key
    optional: true
    blocks:
      - text: |
          ## $title · Answers
          The dominoes in the order of play.
      - answers: {}
