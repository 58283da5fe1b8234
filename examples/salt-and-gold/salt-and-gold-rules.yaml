printkit: 1
title: Rules of Salt and Gold
booklet: true
include: [salt-and-gold.yaml]
sections:
  # The game is here to be pictured, and is not printed again.
  - {from: salt-and-gold.yaml, optional: true}
  - footer: false
    blocks:
      - text: {text: "# Salt and Gold", size: 20pt, align: center}
      - text: {text: "**2 to 4 players · 20 to 30 minutes**", align: center}
      - image: {file: art/cover.svg, alt: A camel on its way to the city}
      - text: |
          Far out in the desert, salt is worth its weight in gold. Lead your camel to the salt :salt:, turn it into
          gold :gold:, and sell that at the harbor before the barge :barge: reaches the sea. The most points win!
  - blocks:
      - text: |
          ## Get ready
          1. Take a camel and its mat. Stand the camels in the harbor, and the barge on square 1 of the river.
          2. Shuffle, and deal 3 cards each. Keep yours secret. Put the rest face down, beside the tokens.
          3. The youngest starts, and turns go to the left. On the score pad, give the second player a head start of
             1 point, the third 2 and the fourth 3.
      - row: {widths: [2, 3], align: middle, blocks: [picture-of: desert, picture-of: river]}
      - text: |
          ## Your four bags
          Your mat has four bags, and each holds one token. A token is salt on one side and gold on the other. When
          you take, turn or sell tokens, do as many as it says, or else as many as you can.
      - row: [picture-of: {section: tokens, row: 1}, picture-of: {section: tokens, row: 1, side: back}]
  - blocks:
      - text: |
          ## Your turn
          1. **Play** a card face up, and do what it says.
          2. **Walk** up to its number of steps :step:, or stay. You may pass other camels, but you may stop with them
             only in the harbor.
          3. **Trade,** if your camel is now at a place on page ${page of trading}.
          4. **Draw** a card. If none is left, shuffle the played ones.
      - row:
          - picture-of: {section: deck, row: 3}
          - picture-of: {section: deck, row: 5}
          - picture-of: {section: deck, row: 8}
      - text: |
          ## Walking
          Pay steps for each space that you enter. A place to trade costs 1, like sand. The Falcon crosses rocks, but
          may not stop on them.
      - use: ground
  - name: trading
    blocks:
      - text: "## Trading"
      - use: places
      - text: |
          ## Selling
          Each gold sells for **2** points, or for **3** while the barge is at a fair :fair:. Put the tokens back, and
          write your points on the pad. If its rows run out, write two sales in one.
          ## The end
          When the barge reaches the finish, it stays there. Play on until all have had the same number of turns.
          Gold that you have not sold is worth **1** point each, and salt is worth nothing. The most points win, and
          players who tie win together.
