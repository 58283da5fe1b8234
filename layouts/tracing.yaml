# Words or first names to trace: printkit build tracing --data words.txt, or printkit build tracing --names class.csv
printkit: 1
title: $title
about: Your words with their pictures, or each pupil's own first name, to trace and then to write alone.
players: 1
minutes: 5 to 15
needs: [a pencil]

options:
  title: {default: Trace and write, help: Printed on the pages}
  height: {default: auto, help: "From the baseline to the top line, such as 15mm"}
  trace: {default: gray, choices: [gray, outline], help: "Pale letters with dots to follow, or hollow letters"}
  font: {default: auto, choices: [auto, standard], help: "Auto writes in your own font, if you add one"}
  pictures: {default: auto, choices: [none, auto, en, es, fr, de], help: "A picture for each word: auto, or the list's language"}
  word: {default: auto, help: "Column with the words, by name or number"}
  clue: {default: auto, help: "Column with the clues, or none"}
list-options: true

sections:
  - name: tracing
    blocks:
      - tracing:
          title: $title
          height: $height
          trace: $trace
          font: $font
          word: $word
          clue: $clue
          first-names: true
          # A sample, for when there is neither --data nor --names.
          data: [cat, dog, fish, apple, frog]
