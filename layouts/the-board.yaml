# The Board: a dice game of sums and chances, in black on white.
printkit: 1
title: The Board
about: Add three dice, and win pieces from the board or from each other.
players: 3 to 5
minutes: 2 to 20 a round
needs: [three dice, a pen, scissors]

options:
  piece: {default: 38mm, label: Width of a piece, help: 28mm suits A5, advanced: true}

# What is printed more than once. A 'use' block puts a part in its place.
parts:
  throw:
    takes: [target, dice, sum, total, outcomes]
    blocks:
      - column:
          panel: white
          blocks:
            - text: "### $target"
            - row:
                align: middle
                widths: [2, 1]
                blocks:
                  - figure: {symbols: $dice, size: 12mm, caption: $sum = $total}
                  - column: {alt: Piece $total, blocks: [fields: {labels: $total, size: 16mm}]}
            - text: $outcomes
  set-of-pieces:
    - pieces: {labels: 3..18, shape: square, size: $piece}

sections:
  - name: checklist
    label: Getting ready
    text-size: 12.5pt
    spread: true
    blocks:
      - row:
          align: middle
          widths: [2, 3]
          blocks:
            - text: {text: "# $title", size: 15pt, one-line: true}
            - text:
                size: 11.5pt
                align: right
                text: |
                  **Roll three dice and collect the pieces!**\
                  3 to 5 players · 2 to 20 minutes a round
      - figure: {symbols: [die-2, die-4, die-5], size: 22mm, caption: "2 + 4 + 5 = **11**. Who holds piece 11?"}
      - column:
          - text: "## 1. Get ready"
          - row:
              - column:
                  panel: white
                  padding: 4mm
                  blocks:
                    - text: "### Print"
                    - checklist:
                        - The rules, from page ${page of rules}
                        - The board, page ${page of board}
                        - The pieces, page ${page of pieces}
                        - Spare pieces, page ${page of spare}
                        - The score pad, page ${page of scores}
                    - text: Thick paper or card is best for the board and the pieces.
              - column:
                  panel: white
                  padding: 4mm
                  blocks:
                    - text: "### Cut out"
                    - checklist:
                        - The 16 pieces, numbered 3 to 18
                        - A spare, if a piece gets lost
                    - text: "### Fetch"
                    - checklist: [Three dice, A pen]
      - column:
          - text: "## 2. Set up"
          - row:
              widths: [5, 4]
              blocks:
                - text: |
                    1. Put each piece on the field with the same number.
                    2. Choose one player to keep the score.
                    3. Agree on how the game ends: at a **winning score**, such as 21 points, or after a **number of rounds**.
                    4. Choose who starts: the youngest, say, or whoever rolls highest.
                    5. Play goes clockwise.
                - column: {alt: The board, blocks: [fields: {labels: 3..18, size: 12mm, gap: 1.5mm}]}
      - text:
          size: 7.5pt
          small-print: true
          text: The Board is a free print-and-play dice game. The text and art on these pages are printkit's own.

  - name: rules
    text-size: 12.5pt
    spread: true
    blocks:
      - column:
          - text: |
              ## 3. On your turn
              **First name your target:** the board, or one other player.
              Then roll all three dice and add them. The sum is the number of a piece.
          - row:
              - use:
                  part: throw
                  target: “The board!”
                  dice: [die-1, die-3, die-4]
                  sum: 1 + 3 + 4
                  total: 8
                  outcomes: |
                    - **The 8 is on the board?** Take it, and keep it where all can see it.
                    - **The 8 is gone?** Nothing happens.
              - use:
                  part: throw
                  target: “You!”
                  dice: [die-2, die-5, die-6]
                  sum: 2 + 5 + 6
                  total: 13
                  outcomes: |
                    - **They hold the 13?** You take it.
                    - **You hold the 13?** They take it!
                    - **Neither of you?** Nothing happens.
          - row:
              align: middle
              widths: [1, 4]
              blocks:
                - figure: {symbols: [die-4, die-4, die-4], size: 9mm}
                - text: "**Three of a kind?** Finish the throw as usual. Then you may name a target and roll again."
      - row:
          widths: [2, 1]
          blocks:
            - text: |
                ## 4. The end of a round
                A round ends as soon as someone holds enough pieces, even if it was your roll that gave them the last one.
                That player wins the round.

                **Everyone scores one point for each piece they hold**, whatever its number.
                All pieces go back on the board, and the winner starts the next round.
            # For each number of players, the pieces that win a round. The playtest uses them too.
            - the-board:
                goals: {3: 7, 4: 6, 5: 5}
      - text: |
          ## 5. The end of the game
          Whoever reaches the winning score wins. If several reach it together, the highest total wins, and after a tie you play another round.
          If you agreed on a number of rounds, the most points after the last one wins.
      - column:
          panel: white
          blocks:
            - text: |
                ### Try it another way
                - For longer rounds, play to more pieces.
                - If you name the board and roll a piece that you hold, it goes back.

  - name: board
    blocks:
      - row:
          align: middle
          blocks:
            - text: {text: "# $title", one-line: true}
            - text:
                align: right
                text: |
                  **Name your target, then roll.**\
                  Three of a kind: go again.
      - fields:
          labels: 3..18
          grid: 4x4
          holds: $piece
          captions:
            [1 way, 3 ways, 6 ways, 10 ways, 15 ways, 21 ways, 25 ways, 27 ways,
             27 ways, 25 ways, 21 ways, 15 ways, 10 ways, 6 ways, 3 ways, 1 way]
      - text: {align: center, text: Three dice can fall in 216 ways. Each field says how many give its sum.}

  - name: pieces
    blocks:
      - text: |
          ## $title · Pieces
          Cut along the lines, and put each piece on the field with its number.
      - use: set-of-pieces

  - name: spare
    label: Spare pieces
    blocks:
      - text: |
          ## $title · Spare pieces
          Keep this sheet whole until a piece gets lost.
      - use: set-of-pieces

  - name: scores
    label: Score sheets
    blocks:
      - text: |
          ## $title · Scores
          After each round, write down one point for each piece that a player holds.
      - score-pad: {players: 5, rounds: 8, copies: 2}

  - name: teacher
    label: Page for the teacher
    optional: true
    once: true
    blocks:
      - text: |
          # $title · For the teacher
          All figures are for one round. A whole game has several.
      - playtest: {color: white}
