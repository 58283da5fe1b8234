# Wall Off! with tiles and rules of its own: seven kinds, and four of them to a garden.
printkit: 1
title: Busy Bees
players: 2 to 4
needs: [one die, a pencil each]

tile-sets:
  garden:
    kinds-per-area: 4
    tiles:
      bee: {picture: 🐝, color: yellow, home: true}
      butterfly: {picture: 🦋, color: purple, home: true}
      tulip: {picture: 🌷, color: red}
      daisy: {picture: 🌼, color: orange}
      clover: {picture: ☘, color: green}
      snail: {picture: 🐌, color: brown}
      pond: {picture: water, color: blue, joins: true}
    checks: {largest-lake: 4}

parts:
  roll:
    takes: [n]
    blocks: [column: {panel: white, padding: 1.4mm, blocks: [figure: {symbols: [die-$n, wall-$n], size: 7mm}]}]
  garden:
    takes: [rows, caption]
    blocks: [tile-picture: {set: garden, rows: $rows, caption: $caption, enclosed: true, size: 8mm}]

sections:
  - name: boards
    repeat: 3
    text-size: 11pt
    blocks:
      - row:
          widths: [5, 1.3, 1.5]
          align: middle
          blocks:
            - text: |
                # Busy Bees · Board $number
                1. **Roll** and draw that fence from dot to dot, turned or flipped as you like.
                   Never cross or cover a fence, or split a :pond: pond.
                2. **Close a garden** that has **exactly four kinds** of tile, with a :bee: or a :butterfly: among them.
                   Write your name in it. Now nobody may draw there.
                3. **Count** when nobody has drawn for two rounds. Whoever has the most tiles wins.
            - column:
                - use: {part: garden, rows: [bee tulip, daisy clover], caption: ":tick: four kinds"}
                - use: {part: garden, rows: [bee daisy, daisy clover], caption: ":cross: only three"}
            - column:
                - use: {part: garden, rows: [pond pond snail, butterfly tulip tulip], caption: ":tick: four kinds"}
                - use: {part: garden, rows: [tulip snail, pond clover], caption: ":cross: no :bee: or :butterfly:"}
      - row:
          widths: [4, 5, 6, 4, 5, 5]
          blocks: [use: {part: roll, n: 1}, use: {part: roll, n: 2}, use: {part: roll, n: 3},
                   use: {part: roll, n: 4}, use: {part: roll, n: 5}, use: {part: roll, n: 6}]
      - tiles: {set: garden, grid: 9x8}
      - score-boxes: {players: 4}
  - name: answers
    optional: true
    blocks: [text: "## Busy Bees · One way to fence every tile", answers]
