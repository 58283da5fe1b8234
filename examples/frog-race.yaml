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
          jumps: {4: 13, 23: 11, 9: forward 3, 27: back 2}
          special:
            - {at: [7, 19], effect: roll-again}
            - {at: [16, 26], effect: miss-turn}
            - {at: [3, 15], text: Croak like a frog}
            - {at: 21, text: Name a fish}
  - name: pawns
    blocks:
      - pieces: {shape: pawn, size: 20mm, colors: [green, yellow, blue, pink]}
  - name: teacher
    optional: true
    blocks:
      - playtest: {players: [2, 4]}
