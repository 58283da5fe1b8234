sudoku: {blocks: [sudoku: {title: Sudoku, level: hard, count: 1}]}
sudoku-pictures: {blocks: [sudoku: {grid: 4, count: 2, color: yellow, symbols: [":star:", 🐟, flag.png, cat]}]}
sudoku-keys-gray:
  blocks: [answers: {size: 40mm}]
  beside: &sudokus [sudoku: {count: 1}, sudoku: {grid: 6, count: 1, symbols: ABCDEF}]
  choices: {ink: gray}
sudoku-keys-outline: {blocks: [answers: {size: 40mm}], beside: *sudokus, choices: {ink: outline}}
