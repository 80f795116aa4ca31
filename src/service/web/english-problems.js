// Problems and notes in English. wording.js explains the tables.

/** @import { Sentences } from './wording.js' */

const CHECK = 'Check the board.';

/**
 * The server's `detail` serves for the rest. These are the page's own problems, those that are no
 * fault of the user's, and those whose `detail` advises an option or route that the page lacks.
 * @type {Sentences}
 */
export const englishProblems = {
  unknown: 'The server refused the request.',
  no_answer: 'The server did not answer. Check that it is running.',
  overloaded: 'The server is busy. Try again in a moment.',
  draining: 'The server is shutting down. Try again in a moment.',
  out_of_memory: 'The server ran out of memory. Try again in a moment.',

  board_not_in_command: 'The board is not in this command’s data. If it is in a file, paste what the file holds.',
  two_budgets: '“{text}” could be {found} or {expected}. Write it without the dot.',
  invalid_tile: '“{text}” is not a tile. Use a power of two, or leave it empty.',
  exponent: '“{text}” is not a tile. If it is an exponent, write {tile}.',
  packed: '“{text}” looks like a board packed as hexadecimal. Write its tiles as four rows.',
  option: 'Remove “{text}”, and set the moves under “Moves allowed”.',
  several_boards: 'A second board starts here, and the page cannot part it from the first. Keep only one.',
  nesting: 'A list stands where a cell should. A board is a list of rows, and a row is a list of numbers.',
  'unreadable_board.member': '{text} stands where a cell should. Keep only one board.',
  unknown_option: '“{text}” is not an option. Correct it or remove it.',
  tile_too_large: 'This tile is too large. All tiles together are at most 2^48.',
  sum_too_large: 'With this tile, the tiles add up to more than 2^48.',
  too_many_rows: 'A board has at most {limit} rows.',
  too_many_columns: 'A board has at most {limit} columns.',
  ragged_rows: 'This row has length {found}, and the first has {expected}. Is a cell missing?',
};

/**
 * The server's warnings, and then the page's own notes.
 * @type {Sentences}
 */
export const englishNotes = {
  unknown: `The paste could be read in more than one way. ${CHECK}`,
  not_square: 'The paste was read as {rows}×{columns}, which is no square. Check that nothing beside the board came with it.',
  skipped_line: `Line {line} of the paste, “{text}”, was skipped as a note. ${CHECK}`,
  row: `Line {line} of the paste, “{text}”, was skipped, but could be a row. ${CHECK}`,
  size: 'Line {line} of the paste says “{text}”, but the board is {rows}×{columns}.',
  option: 'Line {line} of the paste, “{text}”, was skipped. Set the options in the form.',
  ambiguous_layout: `The paste was read as {rows}×{columns}, but could be read another way. ${CHECK}`,
  labels: 'The first row or column could be labels, but was read as tiles. If it is labels, paste the board without it.',
  blank_cells: 'The spaces in the paste could hide empty cells. If they do, write those as 0.',

  block_overlaid: 'The {rows}×{columns} cells were laid over the board, and its other tiles stay. To replace the board, paste them into its first cell.',
  line_overlaid: 'The {rows}×{columns} cells were laid over the board, and its other tiles stay.',
  options_left: 'The page did not take these options from the paste: {text}.',
  one_of_several: 'This is board {found} of {limit} in the paste. All are listed with the examples.',
  one_of_too_many: 'This is board {found}. Only the paste’s first {limit} were read, and are listed with the examples.',
};
