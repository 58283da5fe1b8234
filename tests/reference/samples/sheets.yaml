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
