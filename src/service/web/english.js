// The page's words in English. The type checker holds korean.js to the same shape.

import { englishNotes, englishProblems } from './english-problems.js';
import { roughly } from './wording.js';

/** @import { Options } from './options.js' */

/**
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** @param {number} budget */
const within = (budget) => (budget === Infinity ? 'however many moves you make' : `within ${counted(budget, 'move')}`);

/** @param {number} budget */
const inBudget = (budget) => (Number.isFinite(budget) ? ` in ${counted(budget, 'move')}` : '');

/** @param {number} budget */
const allowed = (budget) => (budget === Infinity ? 'unlimited moves' : counted(budget, 'move'));

/** @param {number} seconds */
function about(seconds) {
  const time = roughly(seconds, 'en');
  return time ? `about ${time}` : 'over a year';
}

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
    takeBack: 'Take back',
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
    progress: 'Progress of the proof',
    details: 'About the result',
    reached: 'Reached',
    open: 'Still open',
    excluded: 'Ruled out',
    copyAs: 'Copy as',
    link: 'Link',
    judgeText: 'Judge text',
    pasteTitle: 'Paste a board',
    pasteHelp: 'Judge input, spreadsheet cells, JSON, an array from source code, a curl command, the original game’s saved state, or a link to this page.',
    nextBoard: 'Next board',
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
  /** @type {(number: number, rows: number, columns: number) => string} */
  pastedBoard: (number, rows, columns) => `Pasted board ${number}, ${rows}×${columns}`,
  /** @type {(budget: number, options: Options) => string} */
  optionsTaken: (budget, { seconds, anyPath }) => `The paste set the options: ${allowed(budget)}, ${seconds ? `${seconds} s` : 'the default time'}, ${anyPath ? 'any' : 'the shortest'} path.`,
  editHelp: 'Type powers of two. Or paste a board or a link; spreadsheet cells go into the first cell.',
  undone: 'Undone.',
  redone: 'Redone.',
  nothingToUndo: 'Nothing to undo.',
  nothingToRedo: 'Nothing to redo.',

  /** @type {(most: number) => string} */
  range: (most) => `0 to ${most.toLocaleString('en')}`,
  /** @type {(readings: number[]) => string} */
  whichNumber: (readings) => `${readings.join(' or ')}?`,
  /** @type {(seconds: number) => string} */
  atMostSeconds: (seconds) => `At most ${seconds} s`,
  /** @type {(seconds: number) => string} */
  seconds: (seconds) => `${seconds} s`,
  /** @type {(seconds: number) => string} */
  defaultTime: (seconds) => `Default (${seconds} s)`,

  unsolved: 'Not solved yet',
  /** @type {(budget: number) => string} */
  question: (budget) => `How large a tile${inBudget(budget)}?`,
  solving: 'Solving…',
  searchHelp: 'The search goes on while you change the mode, an option or the board. Cancel keeps the best so far.',
  alreadySearching: 'This search is already running.',
  searchReplaced: 'A new search has replaced the one that was running. What that one found is kept.',
  /** @type {(budget: number) => string} */
  otherBudgetSearched: (budget) => `The search for ${allowed(budget)} goes on.`,
  otherBoardSearched: 'The search of the earlier board goes on.',
  otherSearchHelp: 'Its result will be kept. Solve or Cancel stops it.',
  /** @type {(seconds: number) => string} */
  timeSoFar: (seconds) => `Solving… ${seconds} s`,
  /** @type {(seconds: number, remaining: number) => string} */
  timeToGo: (seconds, remaining) => `${seconds} s · ${about(remaining)} to a proof`,
  /** @type {(moves: number) => string} */
  depth: (moves) => `The search is ${counted(moves, 'move')} deep.`,
  /** @type {(bound: number, budget: number) => string} */
  closingIn: (bound, budget) => `Looking for a larger tile. None above ${bound} is possible${inBudget(budget)}.`,
  /** @type {(moves: number) => string} */
  shortening: (moves) => `The tile is proven. Looking for a path of fewer than ${counted(moves, 'move')}.`,
  provingAgain: 'This answer is already proven. You can cancel without losing it.',
  cancelled: 'Cancelled.',

  /** @type {(tile: number) => string} */
  largestTile: (tile) => `Largest tile: ${tile}`,
  /** @type {(tile: number) => string} */
  bestSoFar: (tile) => `Best so far: ${tile}`,
  /** @type {(moves: number, budget: number) => string} */
  reachedIn(moves, budget) {
    if (moves === 0) return 'With no move at all';
    return `Reached in ${budget === Infinity ? counted(moves, 'move') : `${moves} of ${allowed(budget)}`}`;
  },
  /** @type {(names: string) => string} */
  movesAre: (names) => `Moves: ${names}`,
  /** @type {(time: string) => string} */
  solvedIn: (time) => `Took ${time}`,
  /** @type {(boards: number) => string} */
  searched: (boards) => (boards < 1e4 ? counted(boards, 'board') : `${boards.toLocaleString('en', { notation: 'compact' })} boards`),
  /** @type {(budget: number) => string} */
  solvedFor: (budget) => `For ${allowed(budget)}. Solve to update.`,

  tileProven: 'The tile is proven.',
  /** @type {(budget: number) => string} */
  nothingLarger: (budget) => `Nothing larger is possible${budget === Infinity ? ',' : ''} ${within(budget)}.`,
  tileUnproven: 'The tile is not proven.',
  searchEndings: {
    finished: 'Time ran out.',
    interrupted: 'The search was stopped.',
    cutShort: 'The server ended the search early.',
  },
  /** @type {(bound: number, budget: number) => string} */
  atMost: (bound, budget) => `A larger one may be possible, but none above ${bound} ${within(budget)}.`,
  pathProven: 'The path is proven shortest.',
  noFewerMoves: 'Fewer moves cannot reach this tile.',
  pathUnproven: 'The path is not proven shortest.',
  shorterMayExist: 'A shorter one may exist.',

  /** @type {(seconds: number) => string} */
  proofTakes: (seconds) => `A proof would take ${about(seconds)}.`,
  noForecast: 'How long a proof would take is not known.',
  /** @type {(seconds: number) => string} */
  upTo: (seconds) => `up to ${seconds} s`,
  /** @type {(seconds: number) => string} */
  shouldDo: (seconds) => `Think longer allows ${seconds} s, which should do.`,
  /** @type {(seconds: number) => string} */
  mayDo: (seconds) => `Think longer allows ${seconds} s, which may or may not do.`,
  /** @type {(seconds: number, isUntried: boolean) => string} */
  wontDo: (seconds, isUntried) => `This server’s limit of ${seconds} s will not do${isUntried ? ', but may improve the answer' : ''}.`,
  tryFewerMoves: 'Try fewer moves, or run “maxtile solve”, which has no limit.',
  tryAnyPath: 'The tile is proven, so try “Any path will do”.',

  run: 'Play the solution',
  pause: 'Pause',
  atStart: 'Starting board',
  /** @type {(number: number, direction: string, largest: number) => string} */
  afterMove: (number, direction, largest) => `Move ${number}: ${direction}. Largest tile ${largest}.`,
  /** @type {(parts: number, tile: number) => string} */
  partsHelp: (parts, tile) => `The ${parts} ringed tiles of the starting board end up in the ${tile}. The others are dimmed.`,
  noMovesHelp: 'No move was found that makes a larger tile.',
  marked: '(part of the winning tile)',

  playHelp: 'Use the arrow keys or swipe. No new tiles appear.',
  hintHelp: 'A hint is the largest tile still within reach after that move.',
  noHintsHelp: 'Hints would tell whether a larger tile is still within reach.',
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
  /** @type {(made: number, budget: number) => string} */
  overBudget: (made, budget) => `This game has ${counted(made, 'move')}, more than the ${budget} allowed.`,
  overBudgetHelp: 'Allow more, take moves back, or restart.',

  endings: {
    outOfMoves: 'No moves are left.',
    stuck: 'No move changes this board.',
    nothingToGain: 'The moves that are left cannot make a larger tile.',
  },
  /** @type {(tile: number, budget: number) => string} */
  won: (tile, budget) => `You reached ${tile}, the best possible in ${allowed(budget)}!`,
  /** @type {(moves: number) => string} */
  tookMoves: (moves) => `You made ${counted(moves, 'move')}.`,
  /** @type {(tile: number, budget: number) => string} */
  nothingToWin: (tile, budget) => (tile > 0 ? `${tile} is already the best possible in ${allowed(budget)}.` : 'The board is empty.'),
  /** @type {(tile: number) => string} */
  reached: (tile) => `You reached ${tile}.`,
  /** @type {(tile: number, best: number, isProven: boolean, budget: number) => string} */
  lost: (tile, best, isProven, budget) => `You reached ${tile}, but ${isProven ? '' : 'at least '}${best} was possible${inBudget(budget)}.`,
  matchedSearch: 'The search found no better in its time, but more may be possible.',
  checkingBest: 'Working out what was possible…',

  copied: 'Copied to the clipboard.',
  copyByHand: 'The browser would not copy it. The text is selected for you to copy.',
  notSquare: 'The judge takes only squares, so this is JSON.',

  waiting: 'Waiting for the server…',
  keysIgnored: 'Moves made meanwhile are ignored.',
  serverIsBack: 'The server is answering again.',
  /** @type {(line: number, column?: number) => string} */
  place: (line, column) => `Line ${line}${column ? `, column ${column}` : ''}`,
  /** @type {(number: number) => string} */
  boardNumber: (number) => `Board ${number}`,
  badLink: 'The link',
  /** @type {(count: number) => string} */
  moreMarked: (count) => `${count} more ${count === 1 ? 'is' : 'are'} marked.`,
  /** @type {(most: number) => string} */
  wantsRange: (most) => `Use 0 to ${most.toLocaleString('en')}.`,
  /** @type {(seconds: number) => string} */
  wantsTime: (seconds) => `This server allows at most ${seconds} s.`,
  notATime: 'It must be a number of seconds from 0.001 to 1,000,000.',

  problems: englishProblems,
  notes: englishNotes,
};
