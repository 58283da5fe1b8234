board-squares:
  blocks: &squares
    - board:
        coordinates: true
        map: [o x o x r _, x o x o g b, "1 2 k k y ."]
        legend:
          o: {}
          x: {color: black}
          k: {color: black, label: ♞}
          r: {color: red}
          g: {color: green}
          b: {color: blue, spot: white}
          y: {color: yellow, label: 🎲, caption: Roll}
board-squares-outline: {blocks: *squares, choices: {ink: outline}}
board-hexes:
  blocks:
    - board:
        cell: hex
        coordinates: true
        map: ["L L ? ? ?", "L L ? ?", "_ L ? ? S"]
        deal: {F: 5, V: 2}
        apart: [V]
        legend:
          L: {color: blue, join: true, label: Lake}
          F: {color: green, label: ":tree:"}
          V: {color: red, label: flag.png}
          S: {label: Start, turn: 90}
board-center:
  blocks:
    - board:
        map: [1 2 3 4 5, 12 C C C 6, 11 10 9 8 7]
        legend: {C: {color: "#203060", join: true, blocks: [text: "## Center\nRoll a :die-2:"]}}
board-lines:
  blocks:
    - board:
        size: 16mm
        outline: false
        map: [o _ o, _ x _, o _ o]
        legend: {o: {spot: white}, x: {spot: black, label: 5}}
        lines: ["0,0 2,0 2,2 0,2 0,0 2,2"]
shapes:
  blocks: &shapes
    - row:
        - shape: {size: 20mm, radius: 4mm, fill: green}
        - shape: {kind: ellipse, size: 20x14mm, stroke: red, weight: 1.5mm}
        - shape: {kind: polygon, points: 5, size: 20mm, fill: black}
        - shape: {kind: polygon, points: "0,2 1,0 2,2", size: 20mm, radius: 2mm, dash: true, fill: yellow}
    - shape: {kind: line, stroke: blue, weight: 1mm, dash: [4mm, 2mm]}
    - shape: {kind: line, size: 100x8mm, points: "0,0 25%,100% 50mm,0 100%,4mm"}
shapes-outline: {blocks: *shapes, choices: {ink: outline}}
layers-on-a-page:
  blocks:
    - layers:
        - [shape: {radius: 4mm}]
        - {at: top-left, blocks: [text: Top left]}
        - {at: right, turn: 90, blocks: [text: Right]}
        - {at: bottom, width: 80%, height: 20mm, blocks: [shape: {fill: black}]}
        - {at: center, x: 50%, y: 92%, blocks: [text: ":star: White by itself"]}
        - {x: 10mm, y: 20mm, blocks: [image: {file: flag.png, size: 30mm}]}
        - {turn: -30, blocks: [text: {text: "# Turned", color: red}]}
layers-on-cards:
  blocks: &cards
    - cards:
        size: 50x70mm
        bleed: 2mm
        header: yes
        data: [[Rank, Suit, Ink], [A, ♥, red], [10, ♠, black]]
        front:
          - layers:
              - {bleed: true, at: top, height: 14mm, blocks: [shape: {fill: $Ink}]}
              - {at: top, blocks: [text: "## $Rank"]}
              - [text: {text: $Suit, size: 60pt, color: $Ink}]
              - {at: bottom-right, turn: 180, blocks: [text: {text: "$Rank$Suit", color: $Ink}]}
        back: [layers: [{bleed: true, blocks: [image: {file: flag.png, fit: cover}]}]]
  sheet: true
layers-on-cards-back: {blocks: *cards, sheet: true, page: 2}
layers-on-cards-outline: {blocks: *cards, sheet: true, choices: {ink: outline}}
pieces-outline:
  blocks:
    - row: [pieces: {size: 15mm, colors: red}, pieces: {size: 15mm, colors: black}, pieces: {size: 15mm, colors: yellow}]
  choices: {ink: outline}
