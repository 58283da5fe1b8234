maze: {blocks: [maze: {title: Maze, level: medium}]}
maze-circle-outline: {blocks: [maze: {level: medium, shape: circle}], choices: {ink: outline}}
maze-keys:
  blocks: [answers: {size: 45mm}]
  beside: [maze: {level: medium, count: 2}, maze: {level: medium, shape: circle, count: 2}]
maze-key-gray: {blocks: [answers: {}], beside: [maze: {level: hard, shape: circle}], choices: {ink: gray}, sheet: true}
