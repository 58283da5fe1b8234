# What each key took in release 0.1.0, and which were required. Add to this file, but never take away.
takes:
  layout: object
  layout.printkit: integer pattern
  layout.title: boolean number string
  layout.about: boolean number string
  layout.players: boolean number string
  layout.minutes: boolean number string
  layout.needs: array boolean number string
  layout.game: =the-board pattern
  layout.language: number string
  layout.seed: boolean number string
  layout.size: number string
  layout.margin: number string
  layout.options: boolean number object string
  layout.options.default: boolean number string
  layout.options.min: number pattern
  layout.options.max: number pattern
  layout.options.choices: array boolean number string
  layout.options.help: boolean number string
  layout.fonts: array boolean number string
  layout.words: boolean number object string
  layout.sections: array object
  layout.sections.name: boolean number string
  layout.sections.blocks: array block
  layout.sections.orientation: =landscape =portrait pattern
  layout.sections.repeat: integer pattern
  layout.sections.text-size: number string
  layout.sections.spread: boolean pattern
  layout.sections.optional: boolean pattern
  block: =answers =bingo =die =pieces =playtest =score-boxes =score-pad =spinner =tiles object
  block.text: boolean number object string
  block.text.text: boolean number string
  block.text.size: number string
  block.text.align: =center =left =right pattern
  block.row: array block object
  block.row.blocks: array block
  block.row.widths: array number pattern
  block.row.gap: number string
  block.row.align: =bottom =middle =top pattern
  block.column: array block object
  block.column.blocks: array block
  block.column.gap: number string
  block.column.panel: number string
  block.column.padding: number string
  block.column.alt: boolean number string
  block.table: array boolean number object string
  block.table.rows: array boolean number string
  block.table.header: array boolean number string
  block.table.widths: array number pattern
  block.table.row-height: number string
  block.table.align: =center =left =right pattern
  block.checklist: array boolean number object string
  block.checklist.items: array boolean number string
  block.figure: array boolean number object string
  block.figure.symbols: array boolean number string
  block.figure.size: number string
  block.figure.caption: boolean number string
  block.image: boolean number object string
  block.image.file: boolean number string
  block.image.size: number string
  block.image.alt: boolean number string
  block.track: integer object pattern
  block.track.squares: integer pattern
  block.track.start: integer pattern
  block.track.moves: array integer pattern
  block.track.finish: =bounce =exact =reach pattern
  block.track.occupied: =share =swap pattern
  block.track.jumps: integer object pattern
  block.track.special: array object
  block.track.special.at: array integer pattern
  block.track.special.effect: =miss-turn =repeat-move =restart =roll-again =wait-for-rescue pattern
  block.track.special.color: array number string
  block.track.special.colour: array number string
  block.track.shape: =rows =spiral pattern
  block.track.labels: array boolean number string
  block.track.holds: number string
  block.track.legend: boolean pattern
  block.move: object
  block.move.square: integer pattern
  block.move.roll: integer pattern
  block.move.other: integer pattern
  block.move.caption: boolean number string
  block.playtest: array integer null object pattern
  block.playtest.players: array integer pattern
  block.playtest.color: number string
  block.playtest.colour: number string
  block.fields: array boolean number object string
  block.fields.labels: array boolean number string
  block.fields.captions: array boolean number string
  block.fields.grid: number string
  block.fields.size: number string
  block.fields.holds: number string
  block.fields.gap: number string
  block.fields.colors: array number string
  block.fields.colours: array number string
  block.score-pad: integer null object pattern
  block.score-pad.players: integer pattern
  block.score-pad.names: array boolean number string
  block.score-pad.rounds: integer pattern
  block.score-pad.copies: integer pattern
  block.score-boxes: integer null object pattern
  block.score-boxes.players: integer pattern
  block.pieces: array boolean null number object string
  block.pieces.labels: array boolean number string
  block.pieces.shape: =circle =hexagon =pawn =square pattern
  block.pieces.size: number string
  block.pieces.colors: array number string
  block.pieces.count: integer pattern
  block.pieces.copies: integer pattern
  block.pieces.colours: array number string
  block.die: array boolean null number object string
  block.die.faces: array boolean number string
  block.die.size: number string
  block.spinner: array boolean null number object string
  block.spinner.faces: array boolean number string
  block.spinner.size: number string
  block.spinner.colors: array number string
  block.spinner.colours: array number string
  block.cards: object
  block.cards.data: array string
  block.cards.header: =False =True =auto =no =yes pattern
  block.cards.separator: =auto =bar =colon =comma =dash =none =semicolon =tab pattern
  block.cards.sheet: boolean number string
  block.cards.front: array block
  block.cards.back: array block
  block.cards.size: number string
  block.cards.copies: boolean number string
  block.cards.color: boolean number string
  block.cards.back-color: boolean number string
  block.cards.padding: number string
  block.cards.bleed: number string
  block.cards.back-colour: boolean number string
  block.cards.colour: boolean number string
  block.entry: boolean number object string
  block.entry.text: boolean number string
  block.entry.size: number string
  block.bingo: null object
  block.bingo.data: array string
  block.bingo.header: =False =True =auto =no =yes pattern
  block.bingo.separator: =auto =bar =colon =comma =dash =none =semicolon =tab pattern
  block.bingo.sheet: boolean number string
  block.bingo.cards: integer pattern
  block.bingo.grid: number string
  block.bingo.free: boolean pattern
  block.bingo.answers: boolean number string
  block.bingo.clues: boolean number string
  block.bingo.title: boolean number string
  block.bingo.per-page: =1 =2 =4 =6 =auto pattern
  block.bingo.color: number string
  block.bingo.caller: boolean pattern
  block.bingo.colour: number string
  block.calibration: object
  block.calibration.front: boolean number string
  block.calibration.back: boolean number string
  block.tiles: null object
  block.tiles.name: boolean number string
  block.tiles.game: =wall-off pattern
  block.tiles.grid: number string
  block.tiles.code: boolean number string
  block.tiles.rows: array string
  block.tiles.size: number string
  block.tiles.show-code: boolean pattern
  block.tile-picture: array object string
  block.tile-picture.rows: array string
  block.tile-picture.walls: array number string
  block.tile-picture.dotted: array number string
  block.tile-picture.enclosed: boolean pattern
  block.tile-picture.mark: boolean number string
  block.tile-picture.size: number string
  block.tile-picture.caption: boolean number string
  block.answers: null object
  block.answers.size: number string
required:
- block.calibration.back
- block.calibration.front
- block.cards.front
- block.checklist.items
- block.column.blocks
- block.entry.text
- block.fields.labels
- block.figure.symbols
- block.image.file
- block.move.roll
- block.move.square
- block.row.blocks
- block.table.rows
- block.text.text
- block.tile-picture.rows
- block.track.special.at
- block.track.special.effect
- block.track.squares
- layout.options.default
- layout.printkit
- layout.sections
- layout.sections.blocks
