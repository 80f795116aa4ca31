// Copies the board as a link, a curl command or the judge's text.

import { announce, button, find } from './dom.js';
import { inEachLanguage, words } from './language.js';
import { linkTo } from './link.js';
import { getOptions } from './options.js';

/** @import { Board } from './api.js' */

const panel = find('#copied', HTMLElement);
const field = find('#copied-text', HTMLTextAreaElement);

inEachLanguage(hideCopied);

/** @param {string} text */
function shellWord(text) {
  return `'${text.replaceAll('\'', '\'\\\'\'')}'`;
}

/** @param {Board} board */
function asCurl(board) {
  const request = JSON.stringify({ board, ...getOptions() });
  return `curl ${shellWord(new URL('solve', location.href).href)} -d ${shellWord(request)}`;
}

/** @param {Board} board */
function isSquare(board) {
  return board.length === board[0].length;
}

/** @param {Board} board */
function asJudgeText(board) {
  const rows = board.map((row) => `${row.join(' ')}\n`).join('');
  if (isSquare(board)) return `${board.length}\n${rows}`;
  // A lone line of bare numbers could read as a size and a square.
  return board.length === 1 || board[0].length === 1 ? `${JSON.stringify(board)}\n` : rows;
}

/**
 * The text is shown too, since browsers give no clipboard to a page on plain HTTP.
 * @param {string} text
 * @param {string} remark
 */
async function copy(text, remark = '') {
  const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
  const note = `${copied ? words.copied : words.copyByHand} ${remark}`;
  field.value = text;
  find('#copied-note', HTMLElement).textContent = note;
  panel.hidden = false;
  panel.scrollIntoView({ block: 'nearest' });
  announce(note);
  if (!copied) {
    field.focus();
    field.select();
  }
}

export function hideCopied() {
  panel.hidden = true;
}

/** @param {(use: (board: Board) => void) => void} withBoard hands over the board if it is valid */
export function offerSharing(withBoard) {
  button('#copy-link', () => withBoard((board) => copy(linkTo(board, getOptions()))));
  button('#copy-curl', () => withBoard((board) => copy(asCurl(board))));
  button('#copy-judge', () => withBoard((board) => {
    copy(asJudgeText(board), isSquare(board) ? '' : words.notSquare);
  }));
}
