// The page's words in English. The type checker holds korean.js to the same shape.

/** @import { Problem } from './api.js' */

/**
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** @param {number} budget */
const within = (budget) => (budget === Infinity ? 'however many moves you make' : `within ${counted(budget, 'move')}`);

/** @param {number} budget */
const inBudget = (budget) => (Number.isFinite(budget) ? ` in ${counted(budget, 'move')}` : '');

export const english = {
  code: 'en',
  name: 'English',

  // Named by data-text and data-label in index.html.
  labels: {
    tagline: 'The largest tile a 2048 board can reach, with no new tiles',
    ruleTitle: 'No new tiles appear.',
    rule: 'This is the puzzle of Baekjoon 12100 and 12094, so its answers and hints are no advice for the ordinary game of 2048.',
    api: 'API',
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
    controls: 'Controls',
    gridKeys: 'Tab moves to the next cell. Esc leaves the grid.',
    stepBack: 'Previous move',
    stepForward: 'Next move',
    scrubber: 'Position in the solution',
    path: 'Moves of the solution',
    undo: 'Undo',
    redo: 'Redo',
    retry: 'Try again',
    seeHow: 'See how',
    restart: 'Restart',
    showHints: 'Hints',
    movesAllowed: 'Moves allowed',
    otherBudget: 'Other',
    unlimited: 'Unlimited',
    numberOfMoves: 'Number of moves',
    timeLimit: 'Time limit',
    anyPath: 'Any path will do',
    anyPathHelp: 'Faster, but maybe not the shortest.',
    solve: 'Solve',
    cancel: 'Cancel',
    thinkLonger: 'Think longer',
    details: 'About the result',
    reached: 'Reached',
    open: 'Still open',
    excluded: 'Ruled out',
    copyAs: 'Copy as',
    link: 'Link',
    judgeText: 'Judge text',
    pasteTitle: 'Paste a board',
    pasteHelp: 'Judge input, spreadsheet cells, JSON, an array from source code, the original game’s saved state, or a link to this page.',
    useBoard: 'Use this board',
  },

  directions: { left: 'Left', right: 'Right', up: 'Up', down: 'Down' },

  chooseExample: 'Choose an example',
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
  /** @type {(rows: number, columns: number) => string} */
  pasted: (rows, columns) => `Pasted ${counted(rows, 'row')} of ${counted(columns, 'cell')}.`,
  editHelp: 'Type powers of two. A pasted row or range fills from the focused cell; a whole board or a link replaces the board.',
  undone: 'Undone.',
  redone: 'Redone.',
  nothingToUndo: 'Nothing to undo.',
  nothingToRedo: 'Nothing to redo.',

  /** @type {(most: number) => string} */
  range: (most) => `0 to ${most.toLocaleString('en')}`,
  /** @type {(seconds: number) => string} */
  seconds: (seconds) => `${seconds} s`,
  /** @type {(seconds: number) => string} */
  defaultTime: (seconds) => `Default (${seconds} s)`,

  unsolved: 'Not solved yet',
  /** @type {(budget: number) => string} */
  question: (budget) => `How large a tile${inBudget(budget)}?`,
  solving: 'Solving…',
  searchHelp: 'The search goes on if you change the mode or an option. Cancel keeps the best so far.',
  /** @type {(bound: number, budget: number) => string} */
  bound: (bound, budget) => `At most ${bound}${inBudget(budget)}`,
  /** @type {(moves: number) => string} */
  depth: (moves) => `Solving… depth ${moves}`,
  closingIn: 'Looking for a larger tile, and ruling out those that cannot be made.',
  /** @type {(moves: number) => string} */
  shortening: (moves) => `The tile is proven. Looking for a path of fewer than ${counted(moves, 'move')}.`,
  cancelled: 'Cancelled.',

  /** @type {(tile: number) => string} */
  largestTile: (tile) => `Largest tile: ${tile}`,
  /** @type {(tile: number) => string} */
  bestSoFar: (tile) => `Best so far: ${tile}`,
  /** @type {(moves: number) => string} */
  reachedIn: (moves) => (moves > 0 ? `Reached in ${counted(moves, 'move')}` : 'With no move at all'),
  /** @type {(names: string) => string} */
  movesAre: (names) => `Moves: ${names}`,
  /** @type {(time: string) => string} */
  solvedIn: (time) => `Took ${time}`,
  /** @type {(boards: number) => string} */
  searched: (boards) => (boards < 1e4 ? counted(boards, 'board') : `${boards.toLocaleString('en', { notation: 'compact' })} boards`),
  /** @type {(budget: number) => string} */
  solvedFor: (budget) => `For ${budget === Infinity ? 'unlimited moves' : counted(budget, 'move')}. Solve to update.`,

  tileProven: 'The tile is proven.',
  /** @type {(budget: number) => string} */
  nothingLarger: (budget) => `Nothing larger is possible${budget === Infinity ? ',' : ''} ${within(budget)}.`,
  tileUnproven: 'The tile is not proven.',
  timeRanOut: 'Time ran out.',
  stopped: 'The search was stopped.',
  /** @type {(bound: number, budget: number) => string} */
  atMost: (bound, budget) => `A larger one may be possible, but none above ${bound} ${within(budget)}.`,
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
  /** @type {(parts: number, tile: number) => string} */
  partsHelp: (parts, tile) => `The ${parts} ringed tiles of the starting board end up in the ${tile}. The others are dimmed.`,
  noMovesHelp: 'No move was found that makes a larger tile.',
  marked: '(part of the winning tile)',

  playHelp: 'Use the arrow keys or swipe. No new tiles appear. A hint is the largest tile still within reach after that move.',
  /** @type {(direction: string) => string} */
  blocked: (direction) => `${direction} changes nothing.`,
  noChange: 'no change',
  noGain: 'no gain',
  bestMove: 'best',
  bestMoveFound: 'best so far',
  thinking: 'thinking…',
  /** @type {(moves: number) => string} */
  inMoves: (moves) => `in ${counted(moves, 'move')}`,
  unproven: 'not proven',
  /** @type {(made: number, allowed: number) => string} */
  overBudget: (made, allowed) => `This game has ${counted(made, 'move')}, more than the ${allowed} allowed.`,
  overBudgetHelp: 'Allow more, undo, or restart.',

  endings: {
    outOfMoves: 'No moves are left.',
    stuck: 'No move changes this board.',
    nothingToGain: 'No larger tile can be made from here.',
  },
  /** @type {(tile: number) => string} */
  won: (tile) => `You reached ${tile}, the best possible!`,
  /** @type {(moves: number) => string} */
  tookMoves: (moves) => `You made ${counted(moves, 'move')}.`,
  /** @type {(tile: number) => string} */
  nothingToWin: (tile) => (tile > 0 ? `${tile} is already the best possible.` : 'The board is empty.'),
  /** @type {(tile: number) => string} */
  reached: (tile) => `You reached ${tile}.`,
  /** @type {(tile: number, best: number, isProven: boolean) => string} */
  lost: (tile, best, isProven) => `You reached ${tile}, but ${isProven ? '' : 'at least '}${best} was possible.`,
  matchedSearch: 'The search found no better in its time, but more may be possible.',
  checkingBest: 'Working out what was possible…',

  copied: 'Copied to the clipboard.',
  copyByHand: 'The browser would not copy it. The text is selected for you to copy.',
  notSquare: 'The judge takes only squares, so this is JSON.',

  waiting: 'Waiting for the server…',
  keysIgnored: 'Moves made meanwhile are ignored.',
  serverIsBack: 'The server is answering again.',
  /** @type {(line: number, column: number) => string} */
  place: (line, column) => `Line ${line}, column ${column}`,
  badLink: 'The link',
  /** @type {(count: number) => string} */
  moreMarked: (count) => `${count} more ${count === 1 ? 'is' : 'are'} marked.`,
  /** @type {(most: number) => string} */
  wantsRange: (most) => `Use 0 to ${most.toLocaleString('en')}.`,
  /** @type {(seconds: number) => string} */
  wantsTime: (seconds) => `This server allows at most ${seconds} s.`,
  notATime: 'It must be a number of seconds from 0.001 to 1,000,000.',
  refused: 'The server refused the request.',

  /**
   * By reason or code: the page's own problems, and those whose `detail` advises an option or a
   * route that the page does not have.
   * @type {Record<string, (problem: Problem) => string>}
   */
  problems: {
    no_answer: () => 'The server did not answer. Check that it is running.',
    overloaded: () => 'The server is busy. Try again in a moment.',
    invalid_tile: ({ text }) => `“${text}” is not a tile. Use a power of two, or leave it empty.`,
    exponent: ({ text }) => `“${text}” is not a tile. If it is an exponent, write ${2 ** Number(text)}.`,
    packed: ({ text }) => `“${text}” looks like a board packed as hexadecimal. Write its tiles as four rows.`,
    option: ({ text }) => `Remove “${text}”, and set the moves under “Moves allowed”.`,
    several_boards: ({ text }) => `“${text}” starts a second board. Keep only one.`,
    tile_too_large: () => 'This tile is too large. All tiles together are at most 2^48.',
    sum_too_large: () => 'With this tile, the tiles add up to more than 2^48.',
    too_many_rows: ({ limit }) => `A board has at most ${limit} rows.`,
    too_many_columns: ({ limit }) => `A board has at most ${limit} columns.`,
    ragged_rows: ({ found = 0, expected }) => `This row has ${counted(found, 'cell')} and the first has ${expected}. Was it cut short?`,
  },
};
