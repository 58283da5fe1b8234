# What the editor on the web page inserts for each kind of block. An empty line stands before each.

- text: |
    ## A heading
    Some text, with a **bold** word.

- row:
    - text: On the left
    - text: On the right

- column:
    panel: yellow
    blocks:
      - text: In a panel

- table:
    header: [Animal, Legs]
    rows:
      - [hen, 2]
      - [ant, 6]

- checklist: [One die, A pencil for each player]

- picture-sheet: cat, dog, sun

- figure: {symbols: [die-3, star], caption: A three wins a star.}

- image: {file: picture.png, size: 60mm}

- entry: {text: cat, size: 60pt}

- fields: {labels: 1..6}

- score-pad: {players: 4, rounds: 6}

- score-boxes: 4

- pieces: {shape: pawn, size: 20mm, colors: [red, yellow, green, blue]}

- die: {faces: [Hop, Clap, Spin], size: 30mm}

- spinner: {faces: [1, 2, 3, 4], size: 70mm}

- tuck-box: {size: poker, depth: 18mm, color: yellow, front: [text: "# My game"]}

- cards:
    data: [[cat, a pet], [owl, a bird]]
    front:
      - entry: ${1}
    back:
      - entry: ${2}

- calibration: {front: The front, back: The back}

- answers: {}

- playtest: {players: [2, 4]}

- contents:
    - {section: NAME-OF-A-SECTION, name: The first game, text: What it is about.}

- picture-of: {section: NAME-OF-A-SECTION, row: 1, width: 40mm}

- lines: 4

- name-line: {}

- spacer: 10mm

- math: '\frac{1}{2} + x^2'

- layers:
    - blocks: [shape: {fill: blue}]
    - {at: center, blocks: [text: On top]}

- shape: {kind: ellipse, fill: green, size: 40x25mm}

- board:
    size: 20mm
    map: |
      a b a
      b a b
    legend:
      a: {color: green}
      b: {color: white, label: ":star:"}

- track:
    squares: 24
    jumps: {3: 11, 17: 6}

- move: {square: 1, roll: 3, caption: Move as many squares as you roll.}

- word-race:
    title: Word race
    minutes: 5
    data: [said, could, where, people, friend]

- tiles: {grid: 8x8}

- tile-picture: {rows: [b g, t g], caption: A legal area}

- bingo:
    cards: 4
    win: auto
    data: {facts: "times:3,4"}

- calling-cards: {}

- the-board: {}

- sudoku:
    title: Sudoku
    grid: 6
    level: easy
    count: 1

- maze:
    title: Maze
    level: easy
    shape: circle

- word-search:
    level: easy
    data: [apple, lemon, cherry, pear]

- crossword:
    data: [[horse, It neighs], [snake, It hisses], [sheep, It gives wool]]

- matching:
    data: [[horse, It neighs], [snake, It hisses], [sheep, It gives wool]]

- quiz:
    data: [[horse, It neighs], [snake, It hisses], [sheep, It gives wool], [cat, It purrs]]

- drill:
    data: {facts: "add:100"}
    take: 7

- spelling-practice:
    level: medium
    data: [because, friend, people, school]

- scramble:
    level: medium
    data: [because, friend, people, school]

- missing-letters:
    level: medium
    data: [because, friend, people, school]

- alphabetical-order:
    level: medium
    data: [because, friend, people, school]

- spelling-test:
    level: medium
    data: [because, friend, people, school]

- read-out-list: {}

- tracing:
    pictures: auto
    data: [cat, dog, fish]

- memory:
    data: [[cat, 🐈], [dog, 🐕], [pig, 🐖], [cow, 🐄]]

- dominoes:
    data: {facts: "times:4"}

- jigsaw:
    title: Jigsaw
    data: {facts: "times:4"}

- loop-cards:
    data: {facts: "times:4"}
