# 52 cards from a table. Its columns say which pips a card has, and a part draws both halves of the face.
printkit: 1
title: Playing cards
footer: false
parts:
  pip:
    takes: [sign]
    blocks: [text: {text: $sign, size: 38pt, color: $Ink}]
  half:
    takes: [between]
    blocks:
      - layers:
          - {x: 1mm, y: 1.5mm, width: 9mm, blocks: [text: {text: "## $Rank", size: 13pt, color: $Ink}]}
          - {x: 1mm, y: 8mm, width: 9mm, blocks: [text: {text: $Suit, size: 16pt, color: $Ink}]}
          - {at: center, x: 31%, y: 20%, blocks: [use: {part: pip, sign: $Corners}]}
          - {at: center, x: 69%, y: 20%, blocks: [use: {part: pip, sign: $Corners}]}
          - {at: center, x: 50%, y: 20%, blocks: [use: {part: pip, sign: $Ends}]}
          - {at: center, x: 31%, y: 40%, blocks: [use: {part: pip, sign: $Inner}]}
          - {at: center, x: 69%, y: 40%, blocks: [use: {part: pip, sign: $Inner}]}
          - {at: center, x: 50%, y: 30%, blocks: [use: {part: pip, sign: $between}]}
sections:
  - name: cards
    blocks:
      - cards:
          data: playing-cards.csv
          size: poker
          bleed: 1.5mm
          padding: 3mm
          front:
            - layers:
                - blocks: [shape: {stroke: gray, radius: 4mm}]
                - blocks: [use: {part: half, between: $Above}]
                - {turn: 180, blocks: [use: {part: half, between: $Below}]}
                - {at: center, x: 31%, blocks: [use: {part: pip, sign: $Sides}]}
                - {at: center, x: 69%, blocks: [use: {part: pip, sign: $Sides}]}
                - blocks: [use: {part: pip, sign: $Center}]
                - blocks: [text: {text: $Figure, size: 100pt, color: $Ink}]
          back:
            - layers:
                - {bleed: true, blocks: [shape: {fill: blue}]}
                - blocks: [shape: {size: 51x76mm, stroke: blue, weight: 0.8mm, radius: 4mm}]
                - blocks: [shape: {kind: polygon, size: 41x62mm, points: "1,0 2,1 1,2 0,1", fill: white, radius: 3mm}]
                - blocks: [text: {text: ❖, size: 54pt, color: blue}]
