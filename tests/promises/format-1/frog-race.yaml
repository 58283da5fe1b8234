# A small race game: a board, pawns and a teacher's page.
printkit: 1
title: Frog race
players: 2 to 4
sections:
  - name: board
    blocks:
      - text: "# Frog race"
      - track:
          squares: 29
          finish: exact
          jumps: {4: 14, 23: 11}
          special:
            - {at: [7, 19], effect: roll-again}
            - {at: [16, 26], effect: miss-turn}
  - name: pawns
    blocks:
      - pieces: {shape: pawn, size: 20mm, colors: [green, yellow, blue, pink]}
  - name: teacher
    optional: true
    blocks:
      - playtest: {players: [2, 4]}
