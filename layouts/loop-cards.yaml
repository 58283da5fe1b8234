# "I have ..., who has ...?" from any list: printkit build loop-cards --data words.xlsx
printkit: 1
title: $title
about: Your words or sums as cards for "I have ..., who has ...?", in one loop round the class.
players: 2 or more
minutes: 5 to 10
needs: [scissors or a paper cutter]

options:
  title: {default: Loop cards, label: Title, help: Printed on the pages}
  word: {default: auto, label: Word column, help: By name or number}
  clue: {default: auto, label: Clue column, help: "By name or number, or none"}
  blanks: {default: false, label: Hide a word in its own clue, help: A line stands in its place, advanced: true}
list-options: true

sections:
  - name: loop-cards
    blocks:
      - text:
          keep-with-next: true
          text: |
            ## $title
            Share out all cards. The star reads first, and whoever has the answer reads next. The game ends when it is back at the star.
      - loop-cards:
          title: $title
          word: $word
          clue: $clue
          blanks: $blanks
          # A sample, for when there is no --data.
          data: {facts: "divide:4 by 1..8"}

  - name: answers
    label: Answer key
    optional: true
    blocks:
      - text: |
          ## $title · Answers
          The cards in the order of play.
      - answers: {}
