#set page("a4", margin: 15mm)
#set text(font: "Andika", size: 7.5pt)
#let art = range(6).map(kind => image("tile" + str(kind) + ".svg", width: 15mm))
#for board in json("boards.json").boards {
  grid(columns: 10, gutter: 3.3mm, ..board.tiles.map(kind => art.at(kind)))
  align(center)[Board code: #board.code]
  pagebreak(weak: true)
}
