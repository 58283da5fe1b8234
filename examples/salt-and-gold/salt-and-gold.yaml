# A whole game. Its rules are a booklet, in the layout beside this one.
printkit: 1
title: Salt and Gold
about: Lead your camel through the desert, turn salt into gold, and sell it before the barge sails away.
players: 2 to 4
minutes: 20 to 30
theme: {accent: brown}
symbols:
  salt: art/salt.svg
  gold: art/gold.svg
  step: art/step.svg
  barge: art/barge.svg
  fair: art/fair.svg
  sand: art/sand.svg
  dunes: art/dune.svg
  oasis: art/oasis.svg
  rocks: art/rocks.svg
parts:
  badge:
    takes: [says]
    blocks: [column: {panel: white, padding: 1mm, blocks: [text: {text: "**$says**", size: 17pt}]}]
  bag: [image: {file: art/bag.svg, size: 36mm, alt: A bag}]
  ground:
    - row:
        - figure: {symbols: sand, caption: "Sand: 1 :step:"}
        - figure: {symbols: dunes, caption: "Dunes: 2 :step:"}
        - figure: {symbols: oasis, caption: "Oasis: free"}
        - figure: {symbols: rocks, caption: "Rocks: closed"}
  places:
    - table:
        borders: rows
        widths: [2, 3.5, 7]
        rows:
          - [art/pan.svg, Salt pan, "Take **2** :salt:."]
          - [art/lake.svg, Salt lake, "Take **4** :salt:."]
          - [art/village.svg, Village, "Turn **2** :salt: into :gold:."]
          - [art/city.svg, City, "Turn **4** :salt: into :gold:."]
          - [art/harbor.svg, Harbor, "Sell **all** your :gold:."]
sections:
  - name: desert
    blocks:
      - text: {text: "# The Desert", align: center}
      - board:
          cell: hex
          map: |
            r d . o . d r
             . L d . C .
            d . . r . . d
             . o r d o .
            V . d . . r .
             . r . o d P
            . P d . r . .
             . . . . . V
            r r . H . r r
          legend:
            .: {picture: art/sand.svg}
            d: {picture: art/dune.svg}
            r: {picture: art/rocks.svg}
            o: {picture: art/oasis.svg}
            P: {picture: art/pan.svg}
            L: {picture: art/lake.svg}
            V: {picture: art/village.svg}
            C: {picture: art/city.svg}
            H: {picture: art/harbor.svg}
      - use: ground

  - name: deck
    blocks:
      - cards:
          data: deck.csv
          copies: $Copies
          size: bridge
          border: true
          color: "#fffaf0"
          front:
            - text: "## $Name"
            - layers:
                - at: top
                  height: 72%
                  blocks:
                    - layers:
                        - {at: top, blocks: [image: {file: $Picture, alt: $Name}]}
                        - {at: bottom-left, width: 40%, blocks: [use: {part: badge, says: "$Steps :step:"}]}
                        - if: $Barge
                          at: bottom-right
                          width: 40%
                          blocks: [use: {part: badge, says: "$Barge :barge:"}]
                - {at: bottom, height: 26%, blocks: [text: {text: "${Rule as markdown}", size: 10.5pt}]}
          back-color: orange
          back:
            - image: {file: art/emblem.svg, alt: A camel}
            - text: "## Salt and Gold"

  - name: river
    orientation: landscape
    blocks:
      - row:
          align: middle
          blocks:
            - text: "# The River"
            - text: {text: "Each :gold: sells for **2** points, or for **3** at a fair :fair:.", align: right}
      - track:
          squares: 28
          path: "7,16 40,13 78,14 92,30 78,48 50,49 22,51 8,68 22,86 55,87 90,85"
          background: art/valley.svg
          special: {at: [5, 6, 11, 12, 17, 18, 23, 24], text: ":fair:", color: yellow}
          legend: false

  - name: tokens
    blocks:
      - text: "## Salt on one side, gold on the other"
      - pieces: {size: 22mm, labels: ":salt:", colors: blue, backs: ":gold:", back-colors: yellow, count: 21}

  - name: standees
    blocks:
      - text: |
          ## Four camels and the barge
          Cut out each strip, fold it on the dashes, and glue one white foot on top of the other.
      - pieces:
          shape: pawn
          size: 20mm
          height: 28mm
          labels: [art/pepper.svg, art/mint.svg, art/indigo.svg, art/saffron.svg, art/barge.svg]
          names: [Pepper, Mint, Indigo, Saffron, Barge]
          colors: [red, green, blue, yellow, white]

  - name: aid
    blocks:
      - cards:
          size: 180x120mm
          border: true
          data:
            - {Name: Pepper, Picture: art/pepper.svg, Color: red}
            - {Name: Mint, Picture: art/mint.svg, Color: green}
            - {Name: Indigo, Picture: art/indigo.svg, Color: blue}
            - {Name: Saffron, Picture: art/saffron.svg, Color: yellow}
          front:
            - row:
                - column:
                    - row:
                        widths: [1, 2]
                        align: middle
                        blocks: [image: {file: $Picture, size: 22mm}, text: {text: "# $Name", align: left}]
                    - text:
                        align: left
                        text: |
                          1. **Play** a card, and do what it says.
                          2. **Walk** up to its steps :step:.
                          3. **Trade** where you stop.
                          4. **Draw** a card.

                          Sand costs 1 :step:, dunes 2, and an oasis 0.\
                          Gold sells for **2**, or for **3** at a fair :fair:.
                - use: places
            - column: {panel: $Color, blocks: [row: [use: bag, use: bag, use: bag, use: bag]]}

  - name: scores
    blocks:
      - score-pad:
          players: 4
          title: Salt and Gold
          color: orange
          stripes: "#fdf1d6"
          copies: 2
          rows:
            - Head start
            - heading: "Sales: each :gold: is worth 2, or 3 at a :fair:"
            - Sale 1
            - Sale 2
            - Sale 3
            - Sale 4
            - Sale 5
            - Sale 6
            - Sale 7
            - Sale 8
            - Sale 9
            - Sale 10
            - Sale 11
            - Sale 12
            - "Unsold :gold:, 1 each"

  - name: box
    blocks:
      - tuck-box:
          for: deck
          color: orange
          front:
            - text: {text: "# Salt and Gold", size: 9pt}
            - image: {file: art/cover.svg, alt: A camel on its way to the city}
            - text: "**2 to 4 players**"
          back:
            - text: {text: "Turn salt :salt: into gold :gold:, and sell it before the barge sails away!", size: 10pt}
            - row: [picture-of: {section: deck, row: 6}, picture-of: {section: deck, row: 4}]
          sides: [text: "### :salt: Salt and Gold :gold:"]
          top: [text: "### Salt and Gold"]
