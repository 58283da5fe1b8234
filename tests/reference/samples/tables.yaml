table:
  blocks: [table: {header: [Round, Winner], rows: [[1, "**Ada** :star:"], [2]]}]
table-plain:
  blocks: [table: {rows: [[a, b], [c, d]], widths: [1, 3], align: right, row-height: 12mm}]
score-pad: {blocks: [score-pad: {players: 3, names: [Ada], rounds: 2}]}
score-pad-copies: {blocks: [score-pad: {players: 1, rounds: 8, copies: 4}]}
lines: {blocks: [lines: 2, lines: {count: 2, style: dashed}]}
name-line: {blocks: [name-line: {}, name-line: [Team, Class, Teacher], name-line: [שם, תאריך]]}
spacer: {blocks: [text: Above, spacer: 10mm, row: [spacer: {}, text: Below and beside]]}
table-merged:
  blocks: &merged
    - table:
        header: [{text: Day, down: 2}, {text: Morning, across: 2}]
        subheader: ["", First, Second]
        header-color: blue
        named-rows: true
        rows:
          - [Monday, {text: Swimming, down: 2, color: green}, {color: gray}]
          - [Tuesday, "", Art]
          - {cells: [Wednesday, {text: Zoo, across: 2}], heavy-rule: above}
table-stripes:
  blocks: &stripes
    - table:
        header: [Team, Points]
        header-color: "#234"
        align: [left, right]
        borders: none
        stripes: gray
        rows: [[Owls, 12], [Hens, 8], {cells: [All, 20], heavy-rule: above}]
table-merged-outline: {blocks: *merged, choices: {ink: outline}}
table-stripes-outline: {blocks: *stripes, choices: {ink: outline}}
table-borders:
  blocks:
    - row:
        - table: {rows: [[a, b], [c, d]], borders: rows, column-colors: [yellow, white]}
        - table: {rows: [[a, b], [c, d]], borders: outside, heavy-rule-after: 1}
score-pad-named:
  blocks:
    - score-pad:
        players: 2
        title: Game
        color: purple
        stripes: gray
        rows: [heading: Dice, {name: Ones, hint: Add the ones, symbols: [die-1, die-1]}, ":star: Stars"]
math:
  blocks:
    - math: 'x = \frac{-b \pm \sqrt{b^2 - 4ac}}{2a}'
    - math: {latex: '\binom{n}{k} = -2 \times 0,5', size: 20pt, color: blue, align: left}
    - column: {panel: "#234", blocks: [math: '\frac{\pi}{4}']}
math-in-cells:
  blocks:
    - cards: {data: ['1 1/2 + 3/4', 'Half of \(\sqrt{x}\)'], fractions: stacked, size: 50x25mm, front: [text: '${1}']}
