track-rows: {blocks: [track: {squares: 12, legend: false}]}
track-spiral: {blocks: [track: {squares: 14, shape: spiral, legend: false}]}
track-path:
  blocks: [track: {squares: 14, path: "10,90 30,20 60,70 90,10", background: green, jumps: {2: 8}, legend: false}]
track-jumps: {blocks: [track: {squares: 15, jumps: {2: 8, 14: 6}}]}
track-labels-and-jumps:
  blocks: [track: {squares: 12, labels: [Name a farm animal], jumps: {3: 11, 9: 6}, legend: false}]
track-instructions:
  blocks:
    - track:
        squares: 8
        jumps: {3: forward 2, 7: back 3}
        special: [{at: 2, text: Name an animal}, {at: 6, text: Miss a turn}, {at: 7, text: Oops!}]
track-specials:
  blocks:
    - track:
        squares: 15
        special:
          - {at: 2, effect: miss-turn}
          - {at: 4, effect: roll-again}
          - {at: 6, effect: wait-for-rescue}
          - {at: 8, effect: restart}
          - {at: 10, effect: repeat-move, color: [blue, white, red]}
track-labels: {blocks: [track: {squares: 8, labels: [said, ":star:", "7"], legend: false}]}
track-start-0: {blocks: [track: {squares: 6, start: 0, finish: exact}]}
track-rules: {blocks: [track: {squares: 8, moves: [-1, 0, 2, 3], finish: bounce, occupied: swap}]}
move:
  blocks:
    - move: {square: 1, roll: 2, caption: Two *on*}
    - move: {square: 3, roll: 1}
    - move: {square: 5, roll: 2, other: 7}
    - move: {square: 19, roll: 3}
    - move: {square: 8, roll: 1}
  beside: [track: {squares: 20, jumps: {4: 15}, occupied: swap, finish: bounce, special: [{at: 9, effect: miss-turn}]}]
playtest:
  blocks: [playtest: {players: [1], color: green}]
  beside: [track: 12]
  sheet: true
ink-outline-track:
  blocks: [track: {squares: 12, jumps: {2: 7, 11: 4}, special: [{at: 9, effect: miss-turn, color: [red, blue]}], legend: false}]
  choices: {ink: outline}
