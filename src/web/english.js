// The page's words in English. The type checker holds korean.js to the same shape.

/**
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const english = {
  code: 'en',
  name: 'English',

  // Named by data-text and data-label in index.html.
  labels: {
    tagline: 'The largest tile a 2048 board can reach, with no new tiles',
    ruleTitle: 'No new tiles appear.',
    rule: 'This is the puzzle of Baekjoon 12100 and 12094, so its answers and hints are no advice for the ordinary game of 2048.',
    api: 'HTTP API (OpenAPI)',
    board: 'Board',
    tiles: 'Tiles',
    mode: 'Mode',
    edit: 'Edit',
    watch: 'Solution',
    play: 'Play',
    zoom: 'Larger cells',
    move: 'Move',
    largest: 'Largest',
    score: 'Score',
    size: 'Size',
    rows: 'Rows',
    columns: 'Columns',
    examples: 'Examples',
    random: 'Random',
    paste: 'Paste…',
    clear: 'Clear',
    editHelp: 'Type powers of two, or paste a whole board. Arrows, Space and Enter move on.',
    stepBack: 'Previous move',
    stepForward: 'Next move',
    scrubber: 'Position in the solution',
    path: 'Moves of the solution',
    undo: 'Undo',
    restart: 'Restart',
    showHints: 'Hints',
    movesAllowed: 'Moves allowed',
    otherBudget: 'Other',
    unlimited: 'Unlimited',
    numberOfMoves: 'Number of moves',
    timeLimit: 'Time limit',
    defaultTime: 'Default',
    tenSeconds: '10 seconds',
    oneMinute: '1 minute',
    anyPath: 'Any path will do',
    anyPathHelp: 'Faster, but maybe not the shortest.',
    solve: 'Solve',
    cancel: 'Cancel',
    copyAs: 'Copy as',
    link: 'Link',
    judgeText: 'Judge text',
    pasteTitle: 'Paste a board',
    pasteHelp: 'Judge input, spreadsheet cells, JSON, an array from source code, or the original game’s saved state.',
    useBoard: 'Use this board',
  },

  directions: { left: 'Left', right: 'Right', up: 'Up', down: 'Down' },

  examples: {
    warmUp: 'Warm-up, 4×4',
    sample: 'Judge’s sample, 3×3',
    repeat: 'Same way twice, 3×3',
    snake: 'Snake to 2048, 4×4',
    wide: 'Rectangle, 4×8',
    large: 'Full size, 20×20',
  },

  empty: 'empty',
  /** @type {(row: number) => string} */
  row: (row) => `Row ${row}`,
  /** @type {(row: number, column: number) => string} */
  cell: (row, column) => `Row ${row}, column ${column}`,
  /** @type {(rows: number, columns: number) => string} */
  loaded: (rows, columns) => `New board: ${counted(rows, 'row')}, ${counted(columns, 'column')}.`,

  /** @type {(seconds: number) => string} */
  solving: (seconds) => (seconds > 0 ? `Solving… ${seconds} s` : 'Solving…'),
  cancelled: 'Cancelled.',

  /** @type {(tile: number) => string} */
  largestTile: (tile) => `Largest tile: ${tile}`,
  /** @type {(tile: number) => string} */
  bestSoFar: (tile) => `Best so far: ${tile}`,
  /** @type {(moves: number) => string} */
  reachedIn: (moves) => (moves > 0 ? `Reached in ${counted(moves, 'move')}` : 'With no move at all'),
  /** @type {(time: string) => string} */
  solvedIn: (time) => `Took ${time}`,
  /** @type {(boards: number) => string} */
  searched: (boards) => `${counted(boards, 'board')} tried`,

  tileProven: 'The tile is proven.',
  /** @type {(moves: number) => string} */
  nothingLargerWithin: (moves) => `Nothing larger is possible within ${counted(moves, 'move')}.`,
  nothingLargerEver: 'Nothing larger is possible, however many moves you make.',
  tileUnproven: 'The tile is not proven.',
  /** @type {(bound: number) => string} */
  atMost: (bound) => `Time ran out. A larger one may be possible, but none above ${bound}.`,
  pathProven: 'The path is proven shortest.',
  noFewerMoves: 'Fewer moves cannot reach this tile.',
  pathUnproven: 'The path is not proven shortest.',
  shorterMayExist: 'A shorter one may exist.',
  tryAnyPath: 'Time ran out looking for a shorter one. “Any path will do” skips that wait.',

  run: 'Play the solution',
  pause: 'Pause',
  atStart: 'Starting board',
  /** @type {(number: number, direction: string, largest: number) => string} */
  afterMove: (number, direction, largest) => `Move ${number}: ${direction}. Largest tile ${largest}.`,

  playHelp: 'Use the arrow keys or swipe. No new tiles appear. A hint is the largest tile still within reach after that move.',
  outOfMoves: 'No moves are left. Undo, or allow more moves.',
  stuck: 'No move changes this board.',
  noChange: 'no change',
  noGain: 'no gain',
  bestMove: 'best',
  bestMoveFound: 'best so far',
  thinking: 'thinking…',
  /** @type {(moves: number) => string} */
  inMoves: (moves) => `in ${counted(moves, 'move')}`,
  unproven: 'not proven',

  copied: 'Copied to the clipboard.',
  copyByHand: 'The browser would not copy it. The text is selected for you to copy.',
  notSquare: 'The judge takes only squares, so this has no size line.',

  /** @type {(line: number, column: number) => string} */
  place: (line, column) => `Line ${line}, column ${column}`,
  badLink: 'The link’s board',
  refused: 'The server refused the request.',

  /**
   * By the problem's code. The server's own `detail` is English, so few are needed here.
   * @type {Record<string, string | undefined>}
   */
  problems: {
    unreachable: 'The server did not answer. Check that it is running, then try again.',
    busy: 'The server is busy. Try again in a moment.',
  },
};
