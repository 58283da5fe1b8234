# Sentence starters: roll a die and spin a wheel, then say a sentence with both words.
printkit: 1
title: Word dice
sections:
  - name: die-and-spinner
    blocks:
      - text: "# Roll, spin, say it!"
      - die: {faces: [who, what, where, when, why, how], size: 30mm}
      - row:
          - spinner: {faces: [animals, food, school, weather, family, holidays, sports], size: 85mm}
          - spinner: {faces: 1..12, size: 85mm}
  - name: counters
    blocks:
      - text: "## Counters for four teams"
      - pieces: {shape: hexagon, size: 28mm, labels: [b, d, p, q, 6, 9]}
      - pieces: {size: 22mm, labels: 1, colors: [red, green, blue, yellow], copies: 7}
      - score-pad: {names: [Stars, Hearts, Moons, Triangles], rounds: 5, copies: 4}
