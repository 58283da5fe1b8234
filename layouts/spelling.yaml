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
  title: {default: Spelling, label: Title, help: Printed on the pages}
  level: {default: medium, choices: [easy, medium, hard], label: Level, help: How much help each sheet gives}
  alphabet:
    default: auto
    label: Alphabet for sorting
    help: If the words are in another language than the page
    labels: {auto: Automatic, en: English, es: Spanish, fr: French, de: German, sv: Swedish}
    advanced: true
  word: {default: auto, label: Word column, help: By name or number}
  clue: {default: auto, label: Clue column, help: "By name or number, or none"}
list-options: true

# A sample, for when there is no --data.
lists:
  words:
    [because, friend, people, school, would, every, again, laugh, enough, thought, answer, different, Monday, island, listen]

sections:
  - name: practice
    label: Look, cover, write, check
    blocks:
      - spelling-practice: {title: "Look, cover, write, check", level: $level, word: $word, clue: $clue}

  - name: scramble
    label: Scrambled words
    if-possible: true
    blocks:
      - scramble: {title: Scrambled words, level: $level, word: $word, clue: $clue}

  - name: missing
    label: Missing letters
    if-possible: true
    blocks:
      - missing-letters: {title: Missing letters, level: $level, word: $word, clue: $clue}

  - name: order
    label: Alphabetical order
    if-possible: true
    blocks:
      - alphabetical-order: {title: Alphabetical order, level: $level, alphabet: $alphabet, word: $word, clue: $clue}

  - name: test
    label: Spelling test
    blocks:
      - spelling-test: {title: Spelling test, level: $level, word: $word, clue: $clue}

  - name: test-list
    label: Words to read out
    goes-with: test
    once: true
    blocks:
      - text: |
          ## $title · Words to read out
          For the teacher. Say the number and the word, use the word in a sentence, and say the word again.
      - read-out-list: {}

  - name: answers
    label: Answer key
    optional: true
    if-possible: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {size: 55mm}
