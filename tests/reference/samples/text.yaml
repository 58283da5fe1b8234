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
symbols-dice: {blocks: [figure: [die-1, die-2, die-3, die-4, die-5, die-6]]}
symbols-walls: {blocks: [figure: {symbols: [wall-1, wall-2, wall-3, wall-4, wall-5, wall-6], size: 9mm}]}
symbols-tiles: {blocks: [figure: [brick, wood, grass, water, farm, tree]]}
symbols-race:
  blocks: [figure: [miss-turn, roll-again, wait-for-rescue, restart, repeat-move, flag, swap, pawn]]
symbols-marks:
  blocks: [figure: [star, heart, moon, triangle, square, circle], figure: [bolt, plus, diamond, drop, tick, cross]]
