# Each sample has an image of the same name. It is built on A5, with 100 mm between the margins.
#   blocks:  what is drawn
#   beside:  blocks for a later section, which the drawn ones refer to
#   choices: arguments of printkit.build
#   page:    which page to show, counted from 1
#   sheet:   whether to show the whole sheet, with narrow margins and the footer

text:
  blocks:
    - text: "# Title\n## Heading\n### Small heading\nPlain, **bold**, *italic*, ***both***, :die-3: and\\\na break.\n\n---\nQ&A"
text-aligned:
  blocks: [text: {text: Left, size: 8pt}, text: {text: Center, align: center}, text: {text: Right, align: right, size: 16pt}]
text-lists:
  blocks:
    - text: "- One\n  - Inside\n    1. Deeper\n- An item that is long enough to run on to a second line of the page\n\n9. Nine\n10. Ten"
text-arabic: {blocks: [text: "## صباح الخير\n- عندي 12 **كتابا** (PDF)"]}
text-hebrew: {blocks: [text: "בוקר טוב\n\n- שָׁלוֹם 12 **ספרים** (PDF)"]}
text-hebrew-heading: {blocks: [text: "## בוקר טוב"]}
text-accents: {blocks: [text: "## Dzień dobry\nChào buổi sáng, Καλημέρα, Доброе утро"]}
text-emoji: {blocks: [text: {text: "🐸 🐢 ☀️ ★ ∠ √ ♞", size: 20pt}]}

row:
  blocks:
    - row: {widths: [2, 1], blocks: [text: "One\\\nTwo", text: Top]}
    - row: {align: middle, gap: 20mm, blocks: [text: "One\\\nTwo", text: Middle]}
    - row: {align: bottom, blocks: [text: "One\\\nTwo", text: Bottom]}
column:
  blocks:
    - row:
        - column: {gap: 8mm, blocks: [text: One, text: Two]}
        - column: {panel: yellow, blocks: [text: Panel]}
        - column: {panel: white, padding: 8mm, blocks: [text: Padded]}
table:
  blocks: [table: {header: [Round, Winner], rows: [[1, "**Ada** :star:"], [2]]}]
table-plain:
  blocks: [table: {rows: [[a, b], [c, d]], widths: [1, 3], align: right, row-height: 12mm}]
the-board: {blocks: [the-board: {}]}
checklist: {blocks: [checklist: [Pencils, "A **die**, and enough other things to need a second line", מספריים]]}
figure: {blocks: [figure: {symbols: [die-4, wall-4], caption: A *corner*}]}
image: {blocks: [image: {file: flag.png, size: 30mm}]}
entry:
  blocks: [row: [entry: habitat, entry: 🐸, entry: flag.png]]

symbols-dice: {blocks: [figure: [die-1, die-2, die-3, die-4, die-5, die-6]]}
symbols-walls: {blocks: [figure: {symbols: [wall-1, wall-2, wall-3, wall-4, wall-5, wall-6], size: 9mm}]}
symbols-tiles: {blocks: [figure: [brick, wood, grass, water, farm, tree]]}
symbols-race:
  blocks: [figure: [miss-turn, roll-again, wait-for-rescue, restart, repeat-move, flag, swap, pawn]]
symbols-marks:
  blocks: [figure: [star, heart, moon, triangle, square, circle], figure: [bolt, plus, diamond, drop, tick, cross]]

track-rows: {blocks: [track: {squares: 12, legend: false}]}
track-spiral: {blocks: [track: {squares: 14, shape: spiral, legend: false}]}
track-jumps: {blocks: [track: {squares: 15, jumps: {2: 8, 14: 6}}]}
track-specials:
  blocks:
    - track:
        squares: 15
        special:
          - {at: 2, effect: miss-turn}
          - {at: 4, effect: roll-again}
          - {at: 6, effect: wait-for-rescue}
          - {at: 8, effect: restart}
          - {at: 10, effect: repeat-move, color: [blue, white, red]}
track-labels: {blocks: [track: {squares: 8, labels: [said, ":star:", "7"], legend: false}]}
track-start-0: {blocks: [track: {squares: 6, start: 0, finish: exact}]}
track-rules: {blocks: [track: {squares: 8, moves: [-1, 0, 2, 3], finish: bounce, occupied: swap}]}
move:
  blocks:
    - move: {square: 1, roll: 2, caption: Two *on*}
    - move: {square: 3, roll: 1}
    - move: {square: 5, roll: 2, other: 7}
    - move: {square: 19, roll: 3}
    - move: {square: 8, roll: 1}
  beside: [track: {squares: 20, jumps: {4: 15}, occupied: swap, finish: bounce, special: [{at: 9, effect: miss-turn}]}]
playtest:
  blocks: [playtest: {players: [1], color: green}]
  beside: [track: 12]
  sheet: true

fields: {blocks: [fields: {labels: [3, cat, ":star:"], grid: 3x1, captions: [low, high], colors: [yellow, white]}]}
fields-sized: {blocks: [fields: {labels: [1, 2, 3], size: 15mm, gap: 1mm}]}
score-pad: {blocks: [score-pad: {players: 3, names: [Ada], rounds: 2}]}
score-pad-copies: {blocks: [score-pad: {players: 1, rounds: 8, copies: 4}]}
score-boxes: {blocks: [score-boxes: 3]}

pieces-circle: {blocks: [pieces: {labels: [1, 6, cat, ":star:"], size: 20mm}]}
pieces-square: {blocks: [pieces: {labels: [b, q, A], shape: square, size: 20mm}]}
pieces-hexagon: {blocks: [pieces: {labels: [8, 9], shape: hexagon, colors: [pink, brown]}]}
pieces-pawn: {blocks: [pieces: {shape: pawn, size: 16mm, colors: [green, yellow]}, pieces: {shape: pawn, size: 12mm, labels: [A]}]}
pieces-colors:
  blocks: [pieces: {labels: 1, size: 17mm, colors: [red, orange, yellow, green, blue, purple, pink, brown, gray, white]}]
die-pips: {blocks: [die: {size: 18mm}]}
die-words: {blocks: [die: {faces: [who, what, ":star:", 6, 9, why], size: 18mm}]}
spinner-numbers: {blocks: [spinner: {size: 45mm}]}
spinner-words: {blocks: [spinner: {faces: [cat, dog, owl, bee, fish, frog, pig], size: 50mm}]}
spinner-wide: {blocks: [spinner: {faces: [go, stop, ":star:"], colors: [green, red, white], size: 45mm}]}

tiles:
  blocks: &board
    - tiles:
        size: 60mm
        rows: [g b t t ~ g, g b f t ~ ~, f f f w b ~, t ~ g g w f, w f ~ g t t, t ~ ~ b t f]
tiles-oblong: {blocks: [tiles: {grid: 8x6, size: 50mm, show-code: false}]}
tile-picture:
  blocks:
    - row:
        - tile-picture: {rows: [b w, g ~], walls: ["1,0 1,2"], caption: A wall}
        - tile-picture: {rows: [f t, b b], enclosed: true}
        - tile-picture: {rows: [t b, t f], walls: ["2,1 2,0 0,0 0,2 1,2"], dotted: ["1,2 2,2 2,1"], mark: A}
answers:
  blocks: [answers: {size: 45mm}]
  beside: *board
answers-not-proven:
  blocks: [answers: {size: 45mm}]
  beside: [tiles: {name: Meadow, rows: [g g g g g g, g g g g g g, g g g g g g, g g g g g g, g g g g g g, g g g g g g]}]

bingo-card:
  blocks: [bingo: {cards: 1, per-page: 4, data: [cat, dog, owl, bee, 🐸, 12, pig, flag.png, hen], caller: false}]
bingo-free:
  blocks: &bingo
    - bingo:
        {title: Sums, cards: 2, per-page: 4, free: true, color: green,
         data: [[1 + 1, 2], [1 + 2, 3], [2 + 2, 4], [2 + 3, 5], [3 + 3, 6], [3 + 4, 7], [4 + 4, 8], [4 + 5, 9]]}
bingo-caller: {blocks: *bingo, page: 2}

cards-front:
  blocks: &cards
    - cards: {size: 50x35mm, data: [[cat, Katze], [dog, Hund], [owl, Eule]], front: [text: "## ${1}"], back: [entry: "${2}"]}
  sheet: true
cards-back: {blocks: *cards, sheet: true, page: 2}
cards-back-short: {blocks: *cards, sheet: true, page: 2, choices: {duplex: short}}
cards-fold: {blocks: *cards, sheet: true, choices: {duplex: fold}}
cards-bleed:
  blocks: &bleeding
    - cards: {size: 50x35mm, bleed: 2mm, color: yellow, back-color: blue, data: [cat, dog, owl], front: [text: "${1}"], back: [figure: star]}
  sheet: true
cards-bleed-back: {blocks: *bleeding, sheet: true, page: 2}
calibration-front: {blocks: &calibration [calibration: {front: Front, back: Back}], sheet: true}
calibration-back: {blocks: *calibration, sheet: true, page: 2}
poster-first: {blocks: &poster [track: {squares: 6, legend: false}], sheet: true, choices: {poster: 2x2}}
poster-last: {blocks: *poster, sheet: true, page: 4, choices: {poster: 2x2}}
footer-of-a-copy: {blocks: [text: Copy $copy], sheet: true, page: 2, choices: {copies: 2, seed: owl}}

ink-color:
  blocks: &inked
    - figure: [brick, wood, grass, water, farm, tree]
    - row:
        - pieces: {size: 14mm, colors: [red, blue]}
        - spinner: {faces: [1, 2, 3], size: 30mm}
        - image: {file: flag.png, size: 24mm}
ink-gray: {blocks: *inked, choices: {ink: gray}}
ink-outline: {blocks: *inked, choices: {ink: outline}}
ink-outline-track:
  blocks: [track: {squares: 12, jumps: {2: 7, 11: 4}, special: [{at: 9, effect: miss-turn, color: [red, blue]}], legend: false}]
  choices: {ink: outline}
