// The one place, of a fixed size, where the page says what has gone wrong or how things stand.

import { largestTile } from './board.js';
import { button, create, find, focusInPlace, write } from './dom.js';
import { showGoal } from './game.js';
import { words } from './language.js';
import { budgetOf } from './options.js';
import { offerCorrection } from './paste.js';
import { explain } from './problems.js';
import { endingOf, movesLeft, movesMade, tileReached } from './prospects.js';
import { retry } from './requests.js';
import { draw, state, update } from './state.js';
import { mistakes } from './work.js';

/**
 * @typedef {object} Status
 * @property {'help' | 'waiting' | 'problem' | 'notice' | 'success'} tone
 * @property {(Node | string)[]} content
 * @property {HTMLButtonElement} [action]
 */

const box = find('#status', HTMLElement);
const retryButton = button('#retry', () => {
  const { brokenLink } = state.work;
  if (state.failure) retry();
  else if (brokenLink) offerCorrection(location.href, brokenLink.problem);
});
const seeHowButton = button('#see-how', showGoal);

/**
 * @param {Status['tone']} tone
 * @param {string} headline
 * @param {string} rest
 * @returns {Status}
 */
function saying(tone, headline, rest = '') {
  return { tone, content: [create('strong', {}, headline), ` ${rest}`] };
}

/** @returns {Status | null} */
function problemStatus() {
  const { failure, work, typing } = state;
  const failed = failure ?? work.brokenLink;
  if (failed) {
    const content = explain(failed.problem, failure ? undefined : words.badLink);
    return { tone: 'problem', content, action: retryButton };
  }
  const [first, ...others] = mistakes(work).filter(({ pointer }) => pointer !== typing);
  if (!first) return null;
  const more = others.length > 0 ? ` ${words.moreMarked(others.length)}` : '';
  return { tone: 'problem', content: [...explain(first), more] };
}

/**
 * How the tile reached compares with the best possible.
 * @param {string} ending why the game is over
 * @returns {Status}
 */
function verdict(ending) {
  const reached = tileReached(state);
  if (!state.goal) return saying('waiting', words.reached(reached), words.checkingBest);
  const { max_tile: best, upper_bound: bound } = state.goal.solution;
  if (reached < best) {
    const loss = words.lost(reached, best, best === bound);
    return { ...saying('notice', loss, ending), action: seeHowButton };
  }
  if (reached < bound) return saying('notice', words.reached(reached), words.matchedSearch);
  return reached > largestTile(state.work.board)
    ? saying('success', words.won(reached), words.tookMoves(movesMade(state)))
    : saying('notice', words.nothingToWin(reached), ending);
}

/** @returns {Status | null} */
function gameStatus() {
  const { mode, options } = state.work;
  if (mode !== 'play') return null;
  if (movesLeft(state) < 0) {
    const excess = words.overBudget(movesMade(state), budgetOf(options));
    return saying('notice', excess, words.overBudgetHelp);
  }
  const ending = endingOf(state);
  return ending && verdict(state.remark?.() ?? words.endings[ending]);
}

function help() {
  const { work: { mode, result }, timeline, search } = state;
  if (mode !== 'watch') return mode === 'edit' ? words.editHelp : words.playHelp;
  if (!result || !timeline) return search ? words.searchHelp : '';
  const parts = timeline[0].marked.size;
  return parts > 1 ? words.partsHelp(parts, result.solution.max_tile) : words.noMovesHelp;
}

/** @returns {Status} */
function presentStatus() {
  if (state.waiting > 0) {
    return saying('waiting', words.waiting, state.work.mode === 'play' ? words.keysIgnored : '');
  }
  const remark = state.remark && saying('notice', state.remark());
  return problemStatus() ?? gameStatus() ?? remark ?? { tone: 'help', content: [help()] };
}

draw((now) => [now], () => {
  const { tone, content, action } = presentStatus();
  box.dataset.tone = tone;
  write('#problem', ...(tone === 'problem' ? content : []));
  write('#message', ...(tone === 'problem' ? [] : content));
  for (const offer of [retryButton, seeHowButton]) {
    if (offer !== action && offer === document.activeElement) focusInPlace(box);
    offer.hidden = offer !== action;
  }
});

// A refused action leads to the first field at fault.
draw(({ refused }) => [refused], () => {
  if (!state.refused) return;
  const culprit = document.querySelector(':is(#editor:not([hidden]), #options) [aria-invalid]');
  (culprit instanceof HTMLElement ? culprit : box).focus();
  update({ refused: false });
});
