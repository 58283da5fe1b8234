# The keys and types of each JSON output, as shapes.py reads them. Add to this file, but never take away.

manifest:
  version: integer
  title: text
  size: text
  seed: text
  sheets: integer
  pages:
    - {section: text, copy: integer, width: number, height: number, items: list}

item: {kind: text, text: text, box: [number]}

items:
  tiles: {code: text, tiles: [[text]], areas: [[integer]], tile: number, channel: number}
  answer: {code: text}
  square: {number: integer, label: text}
  piece: {shape: text}
  card: {side: text, row: integer}
  bingo: {number: integer, cells: [[text]]}
  caller: {order: [text], winning_calls: [integer]}
  die: {edge: number}
  text: {text: text}
  field: {text: text}
  image: {text: text}
  score-pad: {text: text}
  spinner: {text: text}

pack:
  name: text
  title: text
  about: text
  players: text
  minutes: text
  needs: [text]
  options: mapping
  takes_data: boolean
  sections: [{name: text, optional: boolean}]

option:
  {kind: text, default: text or number, min: number or null, max: number or null, choices: list, allowed: text, help: text}

outcome: &outcome
  players: integer
  method: text
  games: integer
  rolls: &length {mean: number, median: integer, p90: integer, interval: [number]}
  turns: *length
  wins: [number]
  minutes: {mean: number, median: number, p90: number}
  seconds_per_roll: integer
  stuck: number
  cut_off: number

playtest: &playtest {<<: *outcome, version: integer, title: text, seed: text}
race: {<<: *playtest, landed_most: [{square: integer, landings: number}], landed_never: [integer]}
the-board: {<<: *playtest, strategy: text, by_players: [{<<: *outcome, strategy: text}]}
bingo: {<<: *playtest, calls: *length, tie: number}
