// The kinds of pasted text that the page reads itself: one cell, a link, and plain rows of cells.

import { readCell } from './board.js';
import { readLink } from './link.js';

/** @import { Draft } from './board.js' */

/**
 * Whether the text is for the focused cell alone, whose field then takes it as if typed.
 * @param {string} text
 */
export function isOneCell(text) {
  if (text.includes('\t')) return false;
  return /^[\p{L}\p{N}]*$/u.test(text.trim()) || typeof readCell(text) === 'number';
}

/** @param {string} text */
export function pastedLink(text) {
  const fields = /(?:^|#)((?:[^\s#]*&)?board=[^\s>]*)>?$/.exec(text.trim())?.[1];
  return fields ? readLink(`#${fields}`) : null;
}

/**
 * The cells of plain rows, bad ones included, without the size line if there is one.
 * @param {string} text
 * @returns {{ cells: Draft, isRange: boolean } | null} A range is a spreadsheet's cells, one row or
 *   one column: what may be part of a board.
 */
export function pastedCells(text) {
  if (/[[\]{}()|:=`]/.test(text)) return null;
  const hasTabs = text.includes('\t');
  const lines = text.replace(/^\uFEFF|(\r\n?|\n)$/g, '').split(/\r\n?|\n/);
  // Only in a column is a blank line a cell.
  const isColumn = !hasTabs && lines.every((line) => isOneCell(line));
  const rows = lines.filter((line) => isColumn || /[\S\t]/.test(line)).map((line) => {
    if (isColumn || hasTabs) return line.split('\t');
    return line.trim().split(/\S\s+\S|;/.test(line) ? /\s*;\s*|,?\s+/ : ',');
  });
  const side = rows.length - 1;
  const hasSizeLine = rows[0].join('').trim() === String(side) && rows[1]?.length === side;
  const cells = rows.slice(hasSizeLine ? 1 : 0)
    .map((row) => row.map((cell) => readCell(cell.replace(/^"(.*)"$/, '$1'))));
  if (cells.some((row) => row.length !== cells[0].length)) return null;
  const isLine = cells.length === 1 || isColumn;
  return { cells, isRange: !hasSizeLine && (hasTabs || isLine) };
}
