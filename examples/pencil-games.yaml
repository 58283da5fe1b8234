# Eight pages on two sheets. Print on both sides, flipping on the short edge, and fold them together.
printkit: 1
title: Five pencil games
booklet: true
theme: {accent: blue}
sections:
  - blocks:
      - layers:
          - blocks: [shape: {fill: blue, radius: 6mm}]
          - {at: top, y: 14mm, width: 80mm, blocks: [text: {text: "# $title", size: 18pt, align: center}]}
          - y: 66mm
            turn: -8
            blocks:
              - board: {size: 21mm, map: [O . X, . X O, X . .], color: white, legend: {X: X, O: O}}
          - {at: bottom, y: 95%, width: 80%, blocks: [name-line: Name]}
  - blocks:
      - text: "# What is inside\nEach game is for two players, who take turns. Use a soft pencil, so that you can rub out."
      - table:
          header: [Game, Page, "Who won?"]
          header-color: blue
          widths: [3, 1, 4]
          row-height: 20mm
          rows:
            - [Four in a row, "${page of four}"]
            - [Dots and boxes, "${page of dots}"]
            - [Hex, "${page of hex}"]
            - [Cram, "${page of cram}"]
            - [Fifteen, "${page of fifteen}"]
  - name: four
    blocks:
      - text: |
          # Four in a row
          1. Choose a column, and draw your sign in its **lowest free spot**.
          2. The first with four in a line wins: across, down or at a slant.
      - board: {map: 7x6, legend: {.: {color: blue, spot: white, outline: false}}}
  - name: dots
    blocks:
      - text: |
          # Dots and boxes
          1. Join two dots that are next to each other, across or down.
          2. If you **close a box**, write your letter in it and go again. Whoever has more boxes at the end wins.
      - board: {map: 6x6, outline: false, legend: {.: {spot: black, size: 2.5mm}}}
  - name: hex
    blocks:
      - text: "# Hex\n1. Draw your sign, :star: or :moon:, in any free field.\n2. The first to **link their two edges** with a chain wins."
      - board:
          cell: hex
          legend: {s: {color: yellow, label: ":star:"}, m: {color: blue, label: ":moon:"}}
          map: [_ s s s s s _ _ _, m . . . . . m _, _ m . . . . . m _, _ m . . . . . m,
                _ _ m . . . . . m, _ _ m . . . . . m, _ _ _ _ s s s s s]
  - name: cram
    blocks:
      - text: "# Cram\n1. Shade **two free squares** that share a side.\n2. The last player who can do so wins."
      - board: 5x6
  - name: fifteen
    blocks:
      - text: "# Fifteen\n1. Mark a free number with your letter.\n2. You win as soon as **three of your numbers add up to 15**."
      - board: [1 2 3, 4 5 6, 7 8 9]
  - blocks: [text: "# My own game\nChange one rule of a game, try it out, and write it down.", lines]
