# Odds and Evens: a race in which odd rolls can send you back.
printkit: 1
title: Odds and Evens
about: A race on 35 squares, in which even rolls go forward and odd ones may go back.
players: 2 or more
minutes: 10 to 20
needs: [one die, scissors and glue for the pawns]

# What is printed more than once. A 'use' block puts a part in its place.
parts:
  rolls:
    takes: [dice, caption]
    blocks:
      - column:
          panel: white
          padding: 2mm
          blocks: [figure: {symbols: $dice, size: 8mm, caption: $caption}]
  team:
    takes: [shape]
    blocks:
      - pieces:
          shape: $shape
          size: 20mm
          colors: [red, yellow, green, blue, purple, orange, pink, white]

sections:
  - name: rules
    text-size: 11pt
    spread: true
    blocks:
      - row:
          align: middle
          widths: [13, 12]
          blocks:
            - text: {text: "# $title", size: 13.5pt, one-line: true}
            - text:
                align: right
                text: |
                  **Be the first to land exactly on 35!**\
                  2 or more players · a die, a pawn each
      - column:
          blocks:
            - text: |
                ## 1. Roll and move
                Put all pawns on square 1, and draw lots for the order.
                On your turn, roll the die and move as many squares as it shows.
            - row:
                gap: 2.5mm
                blocks:
                  - use: {part: rolls, dice: [die-2, die-4, die-6], caption: Evens go **forward**.}
                  - use: {part: rolls, dice: [die-1, die-5], caption: "Odds go **back**, never below 1."}
                  - use: {part: rolls, dice: die-3, caption: But a 3 goes **forward**!}
      - column:
          blocks:
            - text: "## 2. Look where you land"
            - row:
                - column:
                    - text: ":miss-turn: **Green: miss a turn.** When play has passed over you once, you are free again."
                    - move: {square: 3, roll: 3}
                - column:
                    - text: ":wait-for-rescue: **Blue: wait for rescue.** Stay until someone lands here. You swap places, and they wait."
                    - move: {square: 19, roll: 2, other: 21}
            - row:
                - column:
                    - text: ":restart: **Red: back to start.** Begin again from 1."
                    - move: {square: 10, roll: 2}
                - column:
                    - text: ":repeat-move: **Three colors: make the same move again.**"
                    - move: {square: 7, roll: 2, caption: "Came by a 1 or a 5? Then go back again."}
      - row:
          - column:
              - text: |
                  ## 3. Swap places
                  Land on another pawn, and it goes to the square where your turn began.
              - move: {square: 2, roll: 3, other: 5}
          - column:
              - text: |
                  ## 4. Finish exactly
                  Roll too many, and you count the rest backward from 35. Land on 35 to win!
              - move: {square: 31, roll: 6}
      - column:
          panel: "#fffae6"
          padding: 2.5mm
          blocks:
            - row:
                - text: |
                    ### Good to know
                    - Any number of pawns may share square 1.
                    - You swap only on the square where your whole move ends.
                - text: |
                    ### If your pawn is swapped
                    - Its new square does nothing to you.
                    - If you were waiting, or about to miss a turn, you are free.
      - text:
          size: 7.5pt
          small-print: true
          text: A traditional race game. The rules follow the version published by SuperColoring; the text and art are printkit's own.

  - name: board
    orientation: landscape
    blocks:
      - text: {text: "## $title", size: 15pt, one-line: true}
      - track:
          squares: 35
          moves: [-1, 2, 3, 4, -5, 6]
          finish: bounce
          occupied: swap
          holds: 20mm
          # After moving one of these, run: printkit playtest THIS-FILE
          special:
            - {at: [6, 18, 29], effect: miss-turn, color: green}
            - {at: 21, effect: wait-for-rescue, color: blue}
            - {at: [12, 23], effect: restart, color: red}
            - {at: [9, 16, 26], effect: repeat-move, color: [blue, white, red]}

  - name: pawns
    blocks:
      - text: |
          ## $title · Pawns for two tables
          Cut along the solid lines and fold along the dashed ones. Glue one white end on top of the other, and the pawn stands.
      - use: {part: team, shape: pawn}
      - use: {part: team, shape: pawn}
      - column:
          - text: |
              ### Flat counters
              No time to fold? These work just as well.
          - use: {part: team, shape: circle}

  - name: die
    label: Paper die
    optional: true
    blocks:
      - text: |
          ## $title · A paper die
          Cut along the solid line and fold along the dashed ones. Glue each tab inside the cube, and close the side with six pips last.
      - die: {size: 45mm}

  - name: teacher
    label: Page for the teacher
    optional: true
    once: true
    blocks:
      - text: {text: "# $title · For the teacher", one-line: true}
      - playtest: {players: [2, 3, 4]}
