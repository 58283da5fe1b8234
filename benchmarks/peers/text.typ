#set page("a4", margin: 12mm)
#set text(font: "Andika", size: 11.5pt)
#block(width: 141mm, read("text.txt"))
