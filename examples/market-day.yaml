# A ring of squares round a center. The stalls are dealt anew for each seed, and no two of a kind touch.
printkit: 1
title: Market day
sections:
  - name: board
    blocks:
      - board:
          map: |
            S ? ? ? ? ? R
            ? C C C C C ?
            ? C C C C C ?
            ? C C C C C ?
            ? C C C C C ?
            ? C C C C C ?
            ? C C C C C ?
            ? C C C C C ?
            W ? ? ? ? ? M
          deal: {a: 5, b: 5, c: 5, f: 5, m: 4}
          apart: [a, b, c, f, m]
          legend:
            S: {label: ➜, caption: Start}
            R: {label: ":roll-again:", caption: Roll again}
            M: {label: ":miss-turn:", caption: Miss a turn}
            W: {label: 🎁, caption: Take any}
            a: {color: red, label: 🍏, caption: Apple}
            b: {color: orange, label: 🍞, caption: Bread}
            c: {color: yellow, label: 🧀, caption: Cheese}
            f: {color: blue, label: 🐟, caption: Fish}
            m: {color: green, label: 🥦, caption: Broccoli}
            C:
              join: true
              blocks:
                - text: {text: 🧺, size: 90pt}
                - text: {text: "# Market day", size: 18pt}
                - spacer: 4mm
                - text:
                    size: 14pt
                    text: |
                      1. Take a pawn and a shopping list.
                      2. Take turns to roll the die, and move clockwise.
                      3. Say what the stall sells, and tick it off.
                      4. The first to tick all five things wins.
  - name: pieces
    text-size: 14pt
    blocks:
      - text: "## Pawns and shopping lists"
      - pieces: {shape: pawn, size: 18mm, colors: [red, blue, green, yellow]}
      - use: two-lists
      - use: two-lists
parts:
  list:
    blocks:
      - column: {panel: white, padding: 6mm, blocks: [text: "## My list", checklist: [🍏 Apple, 🍞 Bread, 🧀 Cheese, 🐟 Fish, 🥦 Broccoli]]}
  two-lists:
    blocks: [row: [use: list, use: list]]
