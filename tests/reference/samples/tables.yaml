table:
  blocks: [table: {header: [Round, Winner], rows: [[1, "**Ada** :star:"], [2]]}]
table-plain:
  blocks: [table: {rows: [[a, b], [c, d]], widths: [1, 3], align: right, row-height: 12mm}]
score-pad: {blocks: [score-pad: {players: 3, names: [Ada], rounds: 2}]}
score-pad-copies: {blocks: [score-pad: {players: 1, rounds: 8, copies: 4}]}
