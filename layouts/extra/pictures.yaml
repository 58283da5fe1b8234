# What "printkit pictures" prints.
printkit: 1
title: Pictures
options:
  words: {default: ""}
  pictures: {default: auto}
sections:
  - name: pictures
    blocks:
      - text: "# $title"
      - picture-sheet: {words: $words, pictures: $pictures}
