# A printkit layout. You can change anything here.
# Indent with spaces. Put text in quotes if it has a : or a #.
printkit: 1
title: My game

# An option is a value with a name, which $boards stands for.
options:
  boards: {default: 2, min: 1, max: 100, help: How many boards to print}

# Each section starts a page. Its blocks go from top to bottom.
sections:
  - name: rules
    blocks:
      # Text is Markdown. Names between colons, like :die-6:, print as symbols.
      - text: |
          # My game
          Roll the die. On a :die-6: you may roll **again**.

          - Every :tree: is worth one point.
          - Every :brick: or :wood: is worth *two*.
      - table:
          header: [Round, Winner, Points]
          rows: [[1], [2], [3]]

  - name: boards
    # Printed once for each board; $number counts them.
    repeat: $boards
    blocks:
      - text: "## Board $number"
      # A block with no size takes the room that is left.
      - tiles: {grid: 8x10}
      - score-boxes: {players: 4}
