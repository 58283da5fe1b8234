# A week of games from one list: printkit build week --data words.xlsx --names class.csv
printkit: 1
title: $title
about: Five days of sheets and games from your words or maths facts, in the order in which you hand them out.
players: a class
minutes: 10 to 20 a day
needs: [pencils, a paper cutter, dice, counters]
one-sided: true
order: activity

options:
  title: {default: A week of games, label: Title, help: Printed on the pages}
  level: {default: easy, choices: [easy, medium, hard], label: Level, help: How much help each sheet gives}
  sets: {default: 1, min: 1, max: 20, label: Sets of each game, help: Such as one for each group}
  letters:
    default: capitals
    choices: [capitals, small]
    label: Letters in the grids
    labels: {small: Small letters}
    advanced: true
  articles:
    default: keep
    choices: [keep, drop]
    label: Articles in the grids
    help: Such as “the” or “la” before a word
    labels: {keep: Keep them, drop: Leave them out}
    advanced: true
  minutes: {default: 8, min: 2, max: 30, label: Minutes for the race}
  card:
    default: about 65x48mm
    label: Size of the flash cards
    help: "Or your own, such as 90x60mm"
    labels: {about 65x48mm: Small, poker: Playing card, bridge: Narrow playing card, index: Index card}
    advanced: true
  word: {default: auto, label: Word column, help: By name or number}
  clue: {default: auto, label: Clue column, help: "By name or number, or none"}
  blanks: {default: false, label: Hide a word in its own clue, help: A line stands in its place, advanced: true}
list-options: true

# A sample, for when there is no --data. The packs below all take this list.
lists:
  words:
    - [root, Takes up water from the soil]
    - [stem, Holds a plant up]
    - [leaf, Green and flat]
    - [flower, Bees visit it]
    - [seed, A new plant grows from it]
    - [branch, An arm of a tree]
    - [forest, Many trees together]
    - [acorn, The fruit of an oak]
    - [thorn, A sharp point on a rose]
    - [garden, Plants beside a house]
    - [cactus, It grows in the desert]
    - [grass, Cows eat it]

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
          - {when: Monday, section: flash-cards, name: Flash cards, when-list: words, text: Cut them out. Pupils read the words to each other.}
          - {when: Monday, section: flash-cards, name: Flash cards, when-list: clues, text: "Cut them out, and fold along any dashed line."}
          - {when: Monday, section: flash-cards, name: Flash cards, when-list: facts, text: "Cut them out, and fold along any dashed line. Pupils ask each other."}
          - {when: Monday, section: drill, name: Number practice, text: Pupils answer each question on their own.}
          - {when: Monday, section: practice, name: "Look, cover, write, check", text: Pupils meet the words and write each one.}
          - {when: Monday, section: word-search, name: Word search, when-list: clues, text: Each word is hidden exactly once.}
          - {when: Tuesday, section: word-search, name: Word search, when-list: words, text: Each word is hidden exactly once.}
          - {when: Tuesday, section: missing, name: Missing letters, text: Pupils fill the gaps and write each word.}
          - {when: Tuesday, section: matching, name: Matching, when-list: clues, text: Pupils join each word to its clue.}
          - {when: Tuesday, section: matching, name: Matching, when-list: facts, text: "Pupils join the pairs. Of questions that share an answer, this sheet and the games have one."}
          - {when: Tuesday, section: memory, name: Memory, text: "For two to four. Cut it out, and play on a dark table, where the cards show through least."}
          - {when: Wednesday, section: crossword, name: Crossword, text: Pupils write every word once.}
          - {when: Wednesday, section: scramble, name: Scrambled words, text: Pupils sort the letters of each word.}
          - {when: Wednesday, section: jigsaw, name: Jigsaw, text: Cut out the pieces. They go together in only one way.}
          - {when: Wednesday, section: dominoes, name: Dominoes, text: Cut them out. The chain closes if all is right.}
          - {when: Thursday, section: order, name: Alphabetical order, text: Pupils sort the words and write them again.}
          - {when: Thursday, section: word-race, name: Word race, when-list: [words, clues], text: "Each board needs a die, and a counter for each player."}
          - {when: Thursday, section: word-race, name: Maths race, when-list: facts, text: "Each board needs a die, and a counter for each player."}
          - {when: Thursday, section: loop-cards, name: Loop cards, text: "Cut them out, and share out all cards of a set. A named class gets one card each if the list is long enough, or else some pupils share."}
          - {when: Friday, section: bingo, name: Bingo, text: Cut out a card for each pupil. Your sheet to call from comes after them.}
          - {when: Friday, section: test, name: Spelling test, text: Your list to read out comes after the pupils' forms.}
          - {when: Friday, section: quiz, name: Quiz, when-list: clues, text: Pupils show which words they know.}
          - {when: Friday, section: quiz, name: Quiz, when-list: facts, text: Pupils show what they have learned.}
          - {section: answers, name: Answers, text: The keys for marking. Keep these pages.}

  # With --names, each pupil gets the sheets, and the class shares the sections that have `once`.
  # Monday
  - from: flash-cards
    when-list: [words, clues, facts]
    once: true
    sets: $sets
    set: {card: $card, front: $word, back: $clue, border: true}
  - from: drill
    when-list: facts
    if-possible: true
    set: {level: $level, word: $word, clue: $clue}
  - name: practice
    from: spelling
    only: practice
    when-list: words
    if-possible: true
    set: {level: $level, word: $word, clue: $clue}
  - from: word-search
    when-list: [words, clues]
    if-possible: true
    set: {level: $level, hints: true, letters: $letters, articles: $articles, word: $word, clue: $clue, blanks: $blanks}

  # Tuesday
  - name: missing
    from: spelling
    only: missing
    when-list: words
    if-possible: true
    set: {level: $level, word: $word, clue: $clue}
  - from: matching
    when-list: [clues, facts]
    if-possible: true
    set: {level: $level, word: $word, clue: $clue, blanks: $blanks}
  - from: memory
    when-list: [clues, facts]
    once: true
    sets: $sets
    if-possible: true
    set: {word: $word, clue: $clue, blanks: $blanks}

  # Wednesday
  - from: crossword
    when-list: clues
    if-possible: true
    set: {level: $level, letters: $letters, articles: $articles, word: $word, clue: $clue, blanks: $blanks}
  # A spelling list may have a few clues, and its fill-in should still have all the words.
  - name: fill-in
    label: Fill-in crossword
    from: crossword
    when-list: words
    if-possible: true
    set: {level: $level, letters: $letters, articles: $articles, word: $word, clue: none, pictures: none, blanks: $blanks}
  - name: scramble
    from: spelling
    only: scramble
    when-list: words
    if-possible: true
    set: {level: $level, word: $word, clue: $clue}
  - from: jigsaw
    when-list: facts
    once: true
    if-possible: true
    set: {level: $level, sets: $sets, word: $word, clue: $clue}
  - from: dominoes
    when-list: [clues, facts]
    once: true
    sets: $sets
    if-possible: true
    set: {word: $word, clue: $clue, blanks: $blanks}

  # Thursday
  - name: order
    from: spelling
    only: order
    when-list: words
    if-possible: true
    set: {level: $level, word: $word, clue: $clue}
  - from: word-race
    when-list: [words, clues]
    once: true
    sets: $sets
    if-possible: true
    set: {minutes: $minutes, word: $word, clue: $clue}
  - name: sum-race
    label: Maths race
    from: word-race
    when-list: facts
    once: true
    sets: $sets
    if-possible: true
    set: {title: Maths race, minutes: $minutes, word: $word, clue: $clue}
  - from: loop-cards
    when-list: [clues, facts]
    once: true
    sets: $sets
    if-possible: true
    set: {word: $word, clue: $clue, blanks: $blanks}

  # Friday
  - {from: bingo, when-list: [words, clues, facts], once: true, if-possible: true, set: {answers: $word, clues: $clue}}
  - name: spelling-test
    from: spelling
    only: [test, test-list]
    when-list: words
    if-possible: true
    set: {level: $level, word: $word, clue: $clue}
  - from: quiz
    when-list: [clues, facts]
    if-possible: true
    set: {level: $level, word: $word, clue: $clue, blanks: $blanks}

  - name: answers
    label: Answer key
    once: true
    if-possible: true
    blocks:
      - text: "## $title · Answers"
      - answers: {size: 58mm}
