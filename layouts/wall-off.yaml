# Wall Off!: a rules page and random boards, each checked before it is printed.
printkit: 1
title: Wall Off!
about: Roll a die, draw a wall, and claim the most land.
players: 2 to 6
minutes: 15 to 20
needs: [one die, a pencil each]

options:
  small: {default: 5, min: 0, max: 1000, label: Short games, help: Boards of 8 × 8}
  large: {default: 5, min: 0, max: 1000, label: Long games, help: Boards of 10 × 10}
  tables: {default: 0, min: 0, max: 100, label: Or tables in your class, help: Each gets the rules and one board}
  table-board:
    default: 8x8
    choices: [8x8, 10x10]
    label: Board for each table
    labels: {8x8: "Short game, 8 × 8", 10x10: "Long game, 10 × 10"}
  pick:
    default: any
    choices: [any, lively]
    label: Choice of boards
    help: Lively boards have more small areas to claim
    labels: {any: Any board, lively: Lively boards only}
    advanced: true
  edge:
    default: open
    choices: [open, wall]
    label: Edge of the board
    help: A wall makes a faster game
    labels: {open: No wall, wall: A wall all round}

# What is printed more than once. A 'use' block puts a part in its place.
parts:
  tile:
    takes: [kind, name]
    blocks:
      - figure: {symbols: $kind, size: 11mm, caption: $name}
  roll:
    takes: [n]
    defaults: {padding: 1.6mm, caption: ""}
    blocks:
      - column:
          panel: white
          padding: $padding
          blocks: [figure: {symbols: [die-$n, wall-$n], size: 8mm, caption: $caption}]
  area:
    takes: [rows, caption]
    blocks:
      - tile-picture: {rows: $rows, enclosed: true, size: 9mm, caption: $caption}
  game:
    takes: [name, grid]
    defaults: {heading: Wall Off!}
    blocks:
      - row:
          align: middle
          widths: [4, 5]
          blocks:
            - text: {text: "## $heading · $name", size: 12pt, one-line: true}
            - text:
                size: 11pt
                align: right
                text: Claim **exactly three kinds**, with **at least one house**.
      - row:
          gap: 2mm
          widths: [4, 5, 6, 4, 5, 5]
          blocks:
            - use: {part: roll, n: 1}
            - use: {part: roll, n: 2}
            - use: {part: roll, n: 3}
            - use: {part: roll, n: 4}
            - use: {part: roll, n: 5}
            - use: {part: roll, n: 6}
      - tiles: {grid: $grid, name: $name, pick: $pick, edge: $edge}
      - score-boxes: {players: 6}

sections:
  - name: rules
    before-each: tables
    text-size: 11pt
    spread: true
    blocks:
      - row:
          widths: [1, 2]
          align: middle
          blocks:
            - text: {text: "# $title", size: 15pt, one-line: true}
            - text:
                align: right
                text: |
                  **Build walls, close off areas and claim the most tiles!**\
                  2 to 6 players · 15 to 20 minutes · a board, a die, pencils
      - row:
          gap: 0mm
          widths: [8, 8, 7, 7, 7, 7]
          blocks:
            - use: {part: tile, kind: brick, name: brick house}
            - use: {part: tile, kind: wood, name: wood house}
            - use: {part: tile, kind: grass, name: grass}
            - use: {part: tile, kind: water, name: water}
            - use: {part: tile, kind: farm, name: farm}
            - use: {part: tile, kind: tree, name: tree}
      - column:
          blocks:
            - text: |
                ## 1. Roll and draw
                Take turns. Roll the die and draw its wall anywhere in the white channels.
                Each line goes from one dot to the next. You may turn or flip the wall.
            - row:
                gap: 2mm
                widths: [4.3, 5, 6, 4.3, 5, 5]
                blocks:
                  - use: {part: roll, n: 1, padding: 1.8mm, caption: one line}
                  - use: {part: roll, n: 2, padding: 1.8mm, caption: two lines}
                  - use: {part: roll, n: 3, padding: 1.8mm, caption: three lines}
                  - use: {part: roll, n: 4, padding: 1.8mm, caption: a corner}
                  - use: {part: roll, n: 5, padding: 1.8mm, caption: an L}
                  - use: {part: roll, n: 6, padding: 1.8mm, caption: a U}
            - row:
                widths: [4.5, 1, 1, 1, 1]
                gap: 2mm
                blocks:
                  - text: |
                      - A wall may **never cross or cover** another wall.
                        Walls may touch at their ends and sides.
                      - **Never build between two water tiles that share a side.**
                        Water that touches only at a corner may be separated.
                      - If your wall fits nowhere, you pass.
                  - tile-picture:
                      rows: [farm tree, grass grass]
                      walls: ["1,0 1,2"]
                      dotted: ["0,1 2,1"]
                      size: 7.5mm
                      caption: ":cross: walls cross"
                  - tile-picture:
                      rows: [farm tree, grass grass]
                      walls: ["1,0 1,2"]
                      dotted: ["1,1 2,1"]
                      size: 7.5mm
                      caption: ":tick: walls touch"
                  - tile-picture:
                      rows: [water water, grass tree]
                      walls: ["1,0 1,2"]
                      size: 7.5mm
                      caption: ":cross: splits a lake"
                  - tile-picture:
                      rows: [water farm, grass water]
                      walls: ["1,0 1,2"]
                      size: 7.5mm
                      caption: ":tick: corners only"
      - column:
          blocks:
            - text: |
                ## 2. Close an area and claim it
                A legal area has **exactly three kinds of tile**, any number of each, and **at least one house**.
                Brick and wood houses are different kinds.
                Draw the line that closes a legal area and it is yours: write your name or symbol in it.
            - row:
                gap: 2mm
                widths: [1.2, 1, 1.05, 1.05, 1.6]
                blocks:
                  - use: {part: area, rows: [brick grass grass, water water grass], caption: ":tick: three kinds"}
                  - use: {part: area, rows: [wood wood, grass farm], caption: ":tick: three kinds"}
                  - use: {part: area, rows: [brick wood, grass tree], caption: ":cross: four kinds"}
                  - use: {part: area, rows: [tree tree, farm water], caption: ":cross: no house"}
                  - tile-picture:
                      rows: [tree brick, tree farm]
                      walls: ["2,1 2,0 0,0 0,2 1,2"]
                      dotted: ["1,2 2,2 2,1"]
                      mark: A
                      size: 9mm
                      caption: "A rolls :die-4:, wins 4 tiles"
      - row:
          widths: [1, 1.75]
          blocks:
            - text: |
                ## 3. Count your tiles
                The game ends when no more areas can be walled off, or when nobody draws for two full rounds.

                Count the tiles in all your areas. **Whoever has the most wins.**

                Players who tie share the win.
            - column:
                panel: "#fffae6"
                padding: 2.5mm
                blocks:
                  - text: |
                      ### Good to know
                      - The board's edge is not a wall unless one is printed there: draw in the outer channel too.
                        For a faster game, agree that it is one.
                      - A closed shape that is not a legal area belongs to nobody. You may divide it further.
                      - If one wall closes two legal areas, you claim both.
                      - Nobody draws inside a claimed area, and its tiles count for no other area.
      - text:
          size: 7.5pt
          small-print: true
          text: The game Wall Off! is published free at mossdell.com. The text and art on these pages are printkit's own.

  - name: tables
    label: Boards for the tables
    repeat: $tables
    once: true
    blocks:
      - use: {part: game, heading: $title, name: Table $number, grid: "${table-board}"}

  - name: small
    label: Short games
    repeat: $small
    unless: $tables
    blocks:
      - use: {part: game, heading: $title, name: Small board $number, grid: 8x8}

  - name: large
    label: Long games
    repeat: $large
    unless: $tables
    blocks:
      - use: {part: game, heading: $title, name: Large board $number, grid: 10x10}

  - name: answers
    label: Answer key
    optional: true
    blocks:
      - text: |
          ## $title · Answers
          One way to divide each board into legal areas: every tile can be claimed.
      - answers: {}

  - name: teacher
    label: Page for the teacher
    optional: true
    once: true
    blocks:
      - text: {text: "# $title · For the teacher", one-line: true}
      - playtest: {players: [2, 4, 6], games: 240, show-chart: false}
      # These figures were measured beforehand, since playing both variations too would slow the build.
      - column:
          panel: "#fffae6"
          padding: 2.5mm
          blocks:
            - row:
                - text: |
                    ### For more success: lively boards
                    With the option **pick=lively**, boards have more small areas to claim.
                    A game has 8.1 claims in place of 5.4, and takes no longer.
                - text: |
                    ### For a short lesson: a walled edge
                    With the option **edge=wall**, a wall is printed round each board.
                    A game takes 10 minutes in place of 14, and the first claim comes at turn 9 in place of 16.
            - text:
                size: 9pt
                text: These are averages for two players on 60 boards of 8×8.
