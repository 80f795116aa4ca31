// Copies the board as a link, a curl command or the judge's text. Each of them pastes back.

import { announce, button, find, write } from './dom.js';
import { words } from './language.js';
import { hashOf } from './link.js';
import { requestMembers } from './options.js';
import { checkedBoard } from './search.js';
import { draw, react, state, update } from './state.js';

/** @import { Board } from './api.js' */

const field = find('#copied-text', HTMLTextAreaElement);

/** @param {string} text */
function shellWord(text) {
  return `'${text.replaceAll('\'', '\'\\\'\'')}'`;
}

function asLink() {
  return new URL(hashOf(state.work), location.href).href;
}

/** @param {Board} board */
function asCurl(board) {
  const request = JSON.stringify({ board, ...requestMembers(state.work.options) });
  return `curl ${shellWord(new URL('solve', location.href).href)} -d ${shellWord(request)}`;
}

/** @param {Board} board */
function isSquare(board) {
  return board.length === board[0].length;
}

/** @param {Board} board */
function asJudgeText(board) {
  const lines = [[board.length], ...board];
  if (isSquare(board)) return lines.map((row) => `${row.join(' ')}\n`).join('');
  // JSON has one reading. A bare row could be taken for a size line, labels, or cells to lay over.
  return `[${board.map((row) => JSON.stringify(row)).join(',\n ')}]\n`;
}

/**
 * The text is shown too, since browsers give no clipboard to a page on plain HTTP.
 * @param {(board: Board) => string} format
 */
async function copy(format) {
  const board = checkedBoard();
  if (!board) return;
  const text = format(board);
  const isCopied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
  const isJson = format === asJudgeText && !isSquare(board);
  const outcome = () => (isCopied ? words.copied : words.copyByHand);
  const note = isJson ? () => `${outcome()} ${words.notSquare}` : outcome;
  update({ copied: { text, note } });
  announce(note());
  if (!isCopied) {
    field.focus();
    field.select();
  }
}

button('#copy-link', () => copy(asLink));
button('#copy-curl', () => copy(asCurl));
button('#copy-judge', () => copy(asJudgeText));

react(({ work }) => [work.board, work.options], () => update({ copied: null }));

draw(({ copied }) => [copied], () => {
  const { copied } = state;
  find('#copied', HTMLElement).hidden = !copied;
  field.value = copied?.text ?? '';
  write('#copied-note', copied?.note() ?? '');
});
