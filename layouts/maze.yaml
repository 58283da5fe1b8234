# Mazes, each with exactly one way through: printkit build maze --set level=hard --set shape=circle
printkit: 1
title: $title
about: Exactly one way through, wide enough for a crayon or fine enough to fill the page.
players: 1
minutes: 2 to 15
needs: [a pencil]

options:
  title: {default: Maze, label: Title, help: Printed on the pages}
  level:
    default: easy
    choices: [easy, medium, hard]
    label: Level
    help: "Easy suits a five-year-old, and hard fills the page"
  shape: {default: square, choices: [square, circle], label: Shape, help: "From corner to corner, or into the middle"}
  count: {default: 1, min: 1, max: 50, label: Number of mazes, help: One to a page}

sections:
  - name: maze
    blocks:
      - maze:
          title: $title
          level: $level
          shape: $shape
          count: $count

  - name: answers
    label: Answer key
    optional: true
    blocks:
      - text: |
          ## $title · Answers
      - answers: {size: 55mm}
