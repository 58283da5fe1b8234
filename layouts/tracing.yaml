# Words or first names to trace: printkit build tracing --data words.txt, or printkit build tracing --names class.csv
printkit: 1
title: $title
about: Your words with their pictures, or each pupil's own first name, to trace and then to write alone.
players: 1
minutes: 5 to 15
needs: [a pencil]

options:
  title: {default: Trace and write, label: Title, help: Printed on the pages}
  height: {default: auto, label: Height of the letters, help: "From the baseline to the top line, such as 15mm"}
  trace:
    default: gray
    choices: [gray, outline]
    label: Letters to trace
    labels: {gray: "Pale, with dots", outline: Hollow}
  font:
    default: auto
    choices: [auto, standard]
    label: Handwriting
    labels: {auto: "Your font, if added", standard: The built-in one}
    advanced: true
  pictures:
    default: auto
    choices: [none, auto, en, es, fr, de]
    label: Pictures
    help: A picture for each word
    labels: {none: No, auto: Yes, en: English words, es: Spanish words, fr: French words, de: German words}
  word: {default: auto, label: Word column, help: By name or number}
  clue: {default: auto, label: Clue column, help: "By name or number, or none"}
list-options: true

sections:
  - name: tracing
    label: Trace and write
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
