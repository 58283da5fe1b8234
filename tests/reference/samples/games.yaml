the-board: {blocks: [the-board: {}]}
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
own-tiles: &own
  blocks:
    - row:
        widths: [2, 1]
        blocks:
          - tiles: {set: own, grid: 6x6, size: 60mm, show-code: false}
          - tile-picture: {set: own, rows: [bee sea, ten sea, moon flag], enclosed: true, caption: ":bee: and :sea:"}
  top:
    tile-sets:
      own:
        tiles:
          bee: {picture: 🐝, color: yellow, home: true}
          sea: {picture: 🌀, color: blue, joins: true}
          moon: {picture: moon, color: "#402080"}
          ten: "10"
          flag: flag.png
          tulip: 🌷
own-tiles-outline: {<<: *own, choices: {ink: outline}}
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
tiles-playtest:
  blocks: [playtest: {games: 10}]
  beside: [tiles: {grid: 6x6}]
  page: 3
