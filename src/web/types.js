// The shapes that the page's modules share. Only the type checker reads this file.

/** @typedef {number[][]} Board Rows from the top; 0 is an empty cell. */

export {};
