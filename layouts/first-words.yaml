# A week for children who cannot read yet: printkit build first-words --data words.txt --names class.csv
printkit: 1
title: $title
about: Five days of picture games and first writing, for children who cannot read yet. Type the words, and the pictures appear.
players: a class
minutes: 10 to 20 a day
needs: [pencils, a paper cutter, dice, counters]
one-sided: true
order: activity

options:
  title: {default: First words, label: Title, help: Printed on the pages}
  level:
    default: easy
    choices: [easy, medium, hard]
    label: Level
    help: How much help matching and the crossword give
  sets: {default: 1, min: 1, max: 20, label: Sets of each game, help: Such as one for each group}
  letters:
    default: small
    choices: [capitals, small]
    label: Letters in the crossword
    labels: {small: Small letters}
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

# A sample, for when there is no --data. The packs below all take this list.
lists:
  words: [cat, dog, sun, fish, frog, apple, duck, house, snail, tree, boat, rainbow]

sections:
  - name: contents
    label: Plan of the week
    once: true
    spread: true
    blocks:
      - text: |
          # $title
          For the teacher. The pages are in the order in which you hand them out. Each pupil needs a sheet of their own, so copy any sheet that is here only once. Copy a game if you need more sets.

          **Sheets of paper: $sheets · Sets of each game: $sets**
      - contents:
          - {when: Monday, section: flash-cards, name: Picture cards, text: "Cut them out and fold them. Show a picture, say its word together, and turn the card over."}
          - {when: Monday, section: tracing, name: Trace and write, text: "Children name each picture, trace its word and write it."}
          - {when: Tuesday, section: matching, name: Matching, text: Children join each word to its picture. Leave the picture cards out to help them.}
          - {when: Tuesday, section: memory, name: Memory, text: For two to four. Children say the word for each picture that they turn over.}
          - {when: Wednesday, section: dominoes, name: Dominoes, text: Cut them out. Children lay each word beside its picture.}
          - {when: Wednesday, section: crossword, name: Picture crossword, text: Children copy the words from the box. Do the first one together.}
          - {when: Thursday, section: word-race, name: Picture race, text: "Children name the picture that they land on. Each board needs a die, and a counter for each player."}
          - {when: Friday, section: bingo, name: Picture bingo, text: "Call a word, and children cover its picture. Your sheet to call from comes after the cards."}

  # With --names, each pupil gets the sheets, and the class shares the sections that have `once`.
  # Monday
  - from: flash-cards
    label: Picture cards
    once: true
    sets: $sets
    set: {card: about 65x48mm, front: $word, back: $clue, border: true, pictures: $pictures}
  - from: tracing
    if-possible: true
    set: {word: $word, clue: $clue, pictures: $pictures}

  # Tuesday
  - from: matching
    if-possible: true
    set: {level: $level, per-puzzle: 8, word: $word, clue: $clue}
  - from: memory
    once: true
    sets: $sets
    if-possible: true
    set: {pairs: twins, word: $word, clue: $clue}

  # Wednesday
  - from: dominoes
    once: true
    sets: $sets
    if-possible: true
    set: {word: $word, clue: $clue}
  - from: crossword
    label: Picture crossword
    if-possible: true
    set: {title: Picture crossword, level: $level, letters: $letters, articles: drop, per-puzzle: 12, word: $word, clue: $clue}

  # Thursday
  - from: word-race
    label: Picture race
    once: true
    sets: $sets
    if-possible: true
    set: {title: Picture race, minutes: 4, word: $word, clue: $clue}

  # Friday. With a free cell in the middle, eight words are enough.
  - from: bingo
    label: Picture bingo
    once: true
    if-possible: true
    set: {title: Picture bingo, grid: 3, free: true, per-page: 6, answers: $word, clues: $clue}

  # A picture is its own answer, so the keys are printed only on request.
  - name: answers
    label: Answer key
    optional: true
    once: true
    if-possible: true
    blocks:
      - text: "## $title · Answers"
      - answers: {size: 58mm}
