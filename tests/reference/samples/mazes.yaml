maze: {blocks: [maze: {title: Maze}], sheet: true}
maze-circle-outline: {blocks: [maze: {shape: circle}], choices: {ink: outline}, sheet: true}
maze-keys: {blocks: [answers: {size: 45mm}], beside: [maze: {title: Maze, level: medium, count: 4}]}
maze-key-gray: {blocks: [answers: {}], beside: [maze: {level: hard, shape: circle}], choices: {ink: gray}, sheet: true}
