#set page("a4", margin: (x: 10.5mm, y: 16.4mm), numbering: "1")
#set text(font: "Andika", size: 11.5pt)
#let title(word) = context {
  let at(size) = text(font: "Fredoka", weight: 600, size: size, word)
  at(27.6pt * calc.min(1, 52.9mm / measure(at(27.6pt)).width))
}
#grid(
  columns: (63mm,) * 3, rows: 88mm, inset: 5mm, stroke: 0.2mm, align: center + horizon,
  ..csv("shrinking.csv").slice(1).map(((word, kind, definition)) => [
    #title(word)

    #emph(kind)

    #definition
  ]),
)
