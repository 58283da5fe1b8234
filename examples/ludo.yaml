# A board from a map. Each team has a sign as well as a color, so that a gray copy works too.
printkit: 1
title: Ludo
sections:
  - name: board
    blocks:
      - text: "# Ludo"
      - board:
          map: |
            r r r r r r . . . g g g g g g
            r R r r R r . b 2 g G g g G g
            r r r r r r . b . g g g g g g
            r r r r r r . b . g g g g g g
            r R r r R r . b . g G g g G g
            r r r r r r . b . g g g g g g
            . 1 . . . . H H H . . . . . .
            . a a a a a H H H c c c c c .
            . . . . . . H H H . . . . 3 .
            u u u u u u . d . y y y y y y
            u U u u U u . d . y Y y y Y y
            u u u u u u . d . y y y y y y
            u u u u u u . d . y y y y y y
            u U u u U u 4 d . y Y y y Y y
            u u u u u u . . . y y y y y y
          legend:
            H: {join: true, label: ":flag:", caption: Home}
            # The yards, with a spot for each piece.
            r: {color: red, join: true, label: ":heart:"}
            g: {color: green, join: true, label: ":star:"}
            y: {color: yellow, join: true, label: ":moon:"}
            u: {color: blue, join: true, label: ":drop:"}
            R: {color: red, spot: white, outline: false}
            G: {color: green, spot: white, outline: false}
            Y: {color: yellow, spot: white, outline: false}
            U: {color: blue, spot: white, outline: false}
            # Where each team starts, and its lane home.
            1: {color: red, label: ➜}
            2: {color: green, label: ➜, turn: 90}
            3: {color: yellow, label: ➜, turn: 180}
            4: {color: blue, label: ➜, turn: 270}
            a: {color: red, label: ":heart:", size: 10pt}
            b: {color: green, label: ":star:", size: 10pt}
            c: {color: yellow, label: ":moon:", size: 10pt}
            d: {color: blue, label: ":drop:", size: 10pt}
      - row:
          - text: |
              1. Put your four pieces on the spots in your yard. Take turns to roll the die.
              2. With a :die-6:, you may bring a piece out onto your arrow. A :die-6: also gives you another roll.
              3. Move one piece as far as you rolled, clockwise round the track.
          - text: |
              4. If you land on another team's piece, it goes back to its yard.
              5. After one round, turn into the lane with your sign. You need the exact roll to get home.
              6. The first with all four pieces at home wins.
  - name: pieces
    blocks:
      - text: "## Pieces\nGlue this sheet on card, and cut out four pieces for each player. There are two spares."
      - pieces: {size: 11mm, labels: [":heart:", ":star:", ":moon:", ":drop:"], colors: [red, green, yellow, blue], copies: 6}
