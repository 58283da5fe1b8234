#set page("a4", margin: (x: 10.5mm, y: 16.4mm), numbering: "1")
#set text(font: "Andika", size: 11.5pt)
#grid(
  columns: (63mm,) * 3, rows: 88mm, inset: 5mm, stroke: 0.2mm, align: center + horizon,
  ..csv("cards.csv").slice(1).map(((word, definition)) => [
    #text(font: "Fredoka", weight: 600, size: 16.7pt, word)

    #definition
  ]),
)
