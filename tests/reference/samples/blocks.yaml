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
checklist: {blocks: [checklist: [Pencils, "A **die**, and enough other things to need a second line", מספריים]]}
picture-sheet: {blocks: [picture-sheet: "cat, ice cream, apples"]}
figure: {blocks: [figure: {symbols: [die-4, wall-4], caption: A *corner*}]}
entry:
  blocks: [row: [entry: habitat, entry: 🐸, entry: flag.png]]
fields: {blocks: [fields: {labels: [3, cat, ":star:"], grid: 3x1, captions: [low, high], colors: [yellow, white]}]}
fields-sized: {blocks: [fields: {labels: [1, 2, 3], size: 15mm, gap: 1mm}]}
score-boxes: {blocks: [score-boxes: 3]}
pieces-circle: {blocks: [pieces: {labels: [1, 6, cat, ":star:"], size: 20mm}]}
pieces-square: {blocks: [pieces: {labels: [b, q, A], shape: square, size: 20mm}]}
pieces-hexagon: {blocks: [pieces: {labels: [8, 9], shape: hexagon, colors: [pink, brown]}]}
pieces-pawn: {blocks: [pieces: {shape: pawn, size: 16mm, colors: [green, yellow]}, pieces: {shape: pawn, size: 12mm, labels: [A]}]}
pieces-colors:
  blocks: [pieces: {labels: 1, size: 17mm, colors: [red, orange, yellow, green, blue, purple, pink, brown, gray, white]}]
die-pips: {blocks: [die: {size: 18mm}]}
die-words: {blocks: [die: {faces: [who, what, ":star:", 6, 9, why], size: 18mm}]}
tuck-box: {blocks: [tuck-box: {size: 30x40mm, depth: 9mm, color: yellow, front: [text: "# Salt"], back: [text: A game]}]}
spinner-numbers: {blocks: [spinner: {size: 45mm}]}
spinner-words: {blocks: [spinner: {faces: [cat, dog, owl, bee, fish, frog, pig], size: 50mm}]}
spinner-wide: {blocks: [spinner: {faces: [go, stop, ":star:"], colors: [green, red, white], size: 45mm}]}
picture-of:
  blocks:
    - row:
        - picture-of: {section: section-2, row: 2, caption: A card}
        - picture-of: {section: section-2, row: 2, side: back, width: 15mm}
        - picture-of: {section: section-2, row: 3, width: 15mm}
        - picture-of: section-2
  beside:
    - cards: {data: [cat, owl], bleed: 3mm, color: "#203050", front: [entry: "${1}"], back: [figure: star]}
    - pieces: {labels: [7], shape: hexagon, colors: red}
    - fields: {labels: [1, 2, 3, 4], size: 30mm}
