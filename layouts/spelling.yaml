# Five sheets from a spelling list: printkit build spelling --data words.txt --set level=easy
printkit: 1
title: $title
about: Your spelling words to practice, unscramble, complete and sort, and then a test.
players: 1
minutes: 10 to 15 a sheet
needs: [a pencil]
one-sided: true
order: activity

options:
  title: {default: Spelling, help: Printed on the pages}
  level: {default: medium, choices: [easy, medium, hard], help: How much help each sheet gives}
  alphabet: {default: auto, help: "Language whose alphabet sorts the words, such as es or sv"}
  word: {default: auto, help: "Column with the words, by name or number"}
  clue: {default: auto, help: "Column with the clues, or none"}
list-options: true

# A sample, for when there is no --data.
lists:
  words:
    [because, friend, people, school, would, every, again, laugh, enough, thought, answer, different, Monday, island, listen]

sections:
  - name: practice
    blocks:
      - spelling-practice: {title: "Look, cover, write, check", level: $level, word: $word, clue: $clue}

  - name: scramble
    if-possible: true
    blocks:
      - scramble: {title: Scrambled words, level: $level, word: $word, clue: $clue}

  - name: missing
    if-possible: true
    blocks:
      - missing-letters: {title: Missing letters, level: $level, word: $word, clue: $clue}

  - name: order
    if-possible: true
    blocks:
      - alphabetical-order: {title: Alphabetical order, level: $level, alphabet: $alphabet, word: $word, clue: $clue}

  - name: test
    blocks:
      - spelling-test: {title: Spelling test, level: $level, word: $word, clue: $clue}

  - name: test-list
    goes-with: test
    once: true
    blocks:
      - text: |
          ## $title · Words to read out
          For the teacher. Say the number and the word, use the word in a sentence, and say the word again.
      - read-out-list: {}

  - name: answers
    optional: true
    if-possible: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {size: 55mm}
