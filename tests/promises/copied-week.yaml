# A week of games from one list: printkit build week --data words.xlsx --names class.csv
printkit: 1
title: $title
about: Nine activities from your list, with a different sheet for each pupil and the keys at the back.
players: a class
minutes: 10 to 20 a day
needs: [pencils, a paper cutter, dice, counters]

options:
  title: {default: A week of games, help: Printed on the pages}
  level: {default: easy, choices: [easy, medium, hard], help: How hard the word search is}
  letters: {default: capitals, choices: [capitals, small], help: Letters in the grids}
  articles: {default: keep, choices: [keep, drop], help: Whether a leading article goes into the grid}
  minutes: {default: 8, min: 2, max: 30, help: How long the race takes}
  word: {default: auto, help: "Column with the words, by name or number"}
  clue: {default: auto, help: "Column with the clues, or none"}
  blanks: {default: false, help: A line in place of a word that stands in its own clue}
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
    once: true
    text-size: 13pt
    spread: true
    blocks:
      - text: |
          # $title
          For the teacher. Each pupil needs their own puzzle sheets. The cards and the race board are printed once, so copy those pages for each group.
      - contents:
          - {when: Monday, section: flash-cards, name: Flash cards, text: Meet the words. Cut out one set for each pair.}
          - {when: Monday, section: word-search, name: Word search, text: Each word is hidden exactly once.}
          - {when: Tuesday, section: matching, name: Matching, text: Pupils join each word to its clue.}
          - {when: Tuesday, section: memory, name: Memory, text: "For two to four. Print it on both sides, and cut it out."}
          - {when: Wednesday, section: crossword, name: Crossword, text: Pupils write every word once.}
          - {when: Wednesday, section: dominoes, name: Dominoes, text: Alone or in pairs. The chain closes if all is right.}
          - {when: Thursday, section: word-race, name: Word race, text: Each pair needs a die and two counters.}
          - {when: Thursday, section: loop-cards, name: Loop cards, text: "Share out one set. In a large class, pupils share a card."}
          - {when: Friday, section: bingo, name: Bingo, text: "A card for each pupil, and then your sheet to call from."}
          - {section: answers, name: Answers, text: The keys of all sheets and games.}

  # With --names, each pupil gets these three.
  - from: word-search
    if-possible: true
    set: {level: $level, letters: $letters, articles: $articles, word: $word, clue: $clue, blanks: $blanks}
  - {from: matching, if-possible: true, set: {word: $word, clue: $clue, blanks: $blanks}}
  - from: crossword
    if-possible: true
    set: {letters: $letters, articles: $articles, word: $word, clue: $clue, blanks: $blanks}

  # The class shares the rest.
  - {from: flash-cards, once: true, set: {front: $word, back: $clue, border: true}}
  - {from: memory, once: true, if-possible: true, set: {word: $word, clue: $clue, blanks: $blanks}}
  - {from: dominoes, once: true, if-possible: true, set: {word: $word, clue: $clue, blanks: $blanks}}
  - {from: word-race, once: true, if-possible: true, set: {minutes: $minutes, word: $word, clue: $clue}}
  - {from: loop-cards, once: true, if-possible: true, set: {word: $word, clue: $clue, blanks: $blanks}}
  - {from: bingo, once: true, if-possible: true, set: {answers: $word, clues: $clue}}

  - name: answers
    once: true
    if-possible: true
    blocks:
      - text: "## $title · Answers"
      - answers: {size: 58mm}
