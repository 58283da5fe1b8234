table:
  blocks: [table: {header: [Round, Winner], rows: [[1, "**Ada** :star:"], [2]]}]
table-plain:
  blocks: [table: {rows: [[a, b], [c, d]], widths: [1, 3], align: right, row-height: 12mm}]
score-pad: {blocks: [score-pad: {players: 3, names: [Ada], rounds: 2}]}
score-pad-copies: {blocks: [score-pad: {players: 1, rounds: 8, copies: 4}]}
lines: {blocks: [lines: 2, lines: {count: 2, style: dashed}]}
name-line: {blocks: [name-line: {}, name-line: [Team, Class, Teacher], name-line: [שם, תאריך]]}
spacer: {blocks: [text: Above, spacer: 10mm, row: [spacer: {}, text: Below and beside]]}
