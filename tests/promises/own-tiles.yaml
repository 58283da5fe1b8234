# Frozen, with the codes in test_own_tile_seeds.py.
printkit: 1
tile-sets:
  six:
    tiles: {a: {picture: A, home: true}, b: {picture: B, home: true}, c: {picture: C, joins: true}, d: D, e: E, f: F}
  seven:
    kinds-per-area: 4
    tiles: {g: {picture: G, home: true}, f: {picture: F, joins: true}, e: {picture: E, joins: true}, d: D, c: C, b: B, a: A}
  four:
    tiles: {a: {picture: A, home: true}, b: B, c: C, d: D}
sections:
  - blocks: [tiles: {set: six}, tiles: {set: seven, grid: 7x9}, tiles: {set: four, grid: 6x6}]
