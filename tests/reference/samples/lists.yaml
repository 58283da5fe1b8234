word-search:
  blocks: [word-search: {title: Pets, level: hard, data: &pets [[cat, It purrs], [horse, It neighs], [hamster, 🐹], [snake, It hisses]]}]
word-search-clues: {blocks: [word-search: {below: clues, letters: small, data: *pets}]}
crossword: {blocks: [crossword: {title: Pets, data: *pets}]}
crossword-fill-in: {blocks: [crossword: {clue: none, data: *pets}]}
matching:
  blocks: [matching: {title: Pets, data: *pets}]
  files: {class.txt: "Name\nAda\n"}
  choices: {names: class.txt}
list-keys:
  blocks: [answers: {size: 40mm}]
  beside: [word-search: {data: *pets, level: medium}, crossword: {data: *pets}, matching: {data: *pets}]
memory: {blocks: &memory [memory: {data: *pets}], sheet: true}
memory-backs: {blocks: *memory, sheet: true, page: 2}
dominoes: {blocks: [dominoes: {title: Pets, data: *pets}], sheet: true}
dominoes-key: {blocks: [answers: {}], beside: [dominoes: {title: Pets, data: *pets}]}
loop-cards: {blocks: [loop-cards: {title: Pets, data: *pets}], sheet: true}
word-race: {blocks: [word-race: {title: Pets, minutes: 3, data: *pets}]}
contents:
  blocks:
    - contents:
        - {when: Monday, section: section-1, name: This page, text: It has a sentence.}
        - {when: Monday, section: section-2, name: The die}
        - {when: Friday, section: section-2, name: The die again}
  beside: [die: {size: 20mm}]
bingo-marked:
  blocks: [bingo: {cards: 3, per-page: 4, win: two-lines, crop-marks: true, data: &sums {facts: "times:3"}}]
  choices: {copies: 2}
calling-cards: {blocks: [calling-cards: {}], beside: [bingo: {cards: 1, data: *sums}], sheet: true}
cards-border: {blocks: [cards: {data: [cat, dog], title: Pets, border: true, color: green, front: [entry: "${1}"]}], sheet: true}
