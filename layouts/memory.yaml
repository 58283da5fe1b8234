# Memory from any list: printkit build memory --data words.xlsx
printkit: 1
title: $title
about: Your words or sums as pairs of cards to turn over, with backs that let nothing show through.
players: 2 to 4
minutes: 5 to 15
needs: [scissors or a paper cutter]

options:
  title: {default: Memory, label: Title, help: Printed on the pages}
  pairs:
    default: auto
    choices: [auto, twins]
    label: A pair is
    labels: {auto: A word and its clue, twins: Two cards alike}
  match:
    default: 2
    min: 2
    max: 3
    label: Cards that belong together
    help: "3 takes three columns, such as 1/2, 0.5 and 50%"
  word: {default: auto, label: Word column, help: By name or number}
  clue: {default: auto, label: Clue column, help: "By name or number, or none"}
  blanks: {default: false, label: Hide a word in its own clue, help: A line stands in its place, advanced: true}
list-options: true

sections:
  - name: memory
    blocks:
      - text:
          keep-with-next: true
          text: |
            ## $title
            Lay all cards face down, and take turns to turn over $match. If they belong together, keep them and go again. Most cards wins.
      - memory:
          title: $title
          pairs: $pairs
          match: $match
          word: $word
          clue: $clue
          blanks: $blanks
          # A sample, for when there is no --data.
          data:
            [[bicycle, 🚲], [bus, 🚌], [train, 🚂], [rocket, 🚀], [boat, ⛵], [tractor, 🚜], [helicopter, 🚁], [car, 🚗]]

  - name: answers
    label: Answer key
    optional: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {}
