// The status box, where the page says what has gone wrong or how things stand. It shows one thing
// at a time, the most pressing, and its size is fixed so that nothing else moves.

import { largestTile, sameBoard } from './board.js';
import { button, create, find, focusInPlace, write } from './dom.js';
import { showGoal } from './game.js';
import { words } from './language.js';
import { budgetOf } from './options.js';
import { offerCorrection } from './paste.js';
import { explain } from './problems.js';
import { endingOf, movesLeft, movesMade, tileReached } from './prospects.js';
import { retry } from './requests.js';
import { sameQuestion, shownResult, shownSearch } from './results.js';
import { presentOffer } from './search.js';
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
    // The server would refuse the same field again.
    return { tone: 'problem', content, action: failure?.problem.pointer ? undefined : retryButton };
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
  const budget = budgetOf(state.work.options);
  const { max_tile: best, upper_bound: bound } = state.goal.solution;
  if (reached < best) {
    const loss = words.lost(reached, best, best === bound, budget);
    return { ...saying('notice', loss, ending), action: seeHowButton };
  }
  if (reached < bound) return saying('notice', words.reached(reached), words.matchedSearch);
  return reached > largestTile(state.work.board)
    ? saying('success', words.won(reached, budget), words.tookMoves(movesMade(state)))
    : saying('notice', words.nothingToWin(reached, budget), ending);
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

/** @returns {Status | null} about a search that is not for the board and budget on the screen */
function otherSearchStatus() {
  const { search, work } = state;
  if (!search || sameQuestion(search, work)) return null;
  const headline = sameBoard(search.board, work.board)
    ? words.otherBudgetSearched(budgetOf(search.options))
    : words.otherBoardSearched;
  return saying('notice', headline, words.otherSearchHelp);
}

/** @returns {Status | null} how long a proof would take, and what to do about it */
function forecastStatus() {
  const { work, longestSeconds } = state;
  const offer = work.mode === 'watch' ? presentOffer() : null;
  if (!offer) return null;
  const { needed, seconds, shouldDo } = offer;
  const headline = needed ? words.proofTakes(needed) : words.noForecast;
  if (seconds !== null && (needed ?? 0) <= seconds) {
    return saying('notice', headline, (shouldDo ? words.shouldDo : words.mayDo)(seconds));
  }
  const isTileProven = shownResult(state)?.solution.status === 'optimal';
  const advice = isTileProven ? words.tryAnyPath : words.tryFewerMoves;
  return saying('notice', headline, `${words.wontDo(longestSeconds, seconds !== null)} ${advice}`);
}

function help() {
  const { work: { mode }, timeline, showsHints } = state;
  if (mode === 'edit') return words.editHelp;
  if (mode === 'play') return `${words.playHelp} ${showsHints ? words.hintHelp : words.noHintsHelp}`;
  if (shownSearch(state)) return words.searchHelp;
  const result = shownResult(state);
  if (!result || !timeline) return '';
  const parts = timeline[0].marked.size;
  return parts > 1 ? words.partsHelp(parts, result.solution.max_tile) : words.noMovesHelp;
}

/** @returns {Status} */
function presentStatus() {
  if (state.waiting > 0) {
    return saying('waiting', words.waiting, state.work.mode === 'play' ? words.keysIgnored : '');
  }
  const remark = state.remark && saying('notice', state.remark());
  return problemStatus() ?? gameStatus() ?? remark ?? otherSearchStatus() ?? forecastStatus()
    ?? { tone: 'help', content: [help()] };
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

/** Scrolls to the error and to the first field at fault. On a phone they are far apart. */
function showCulprit() {
  const culprit = document.querySelector(':is(#editor:not([hidden]), #options) [aria-invalid]');
  box.scrollIntoView({ block: 'nearest' });
  culprit?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  return culprit instanceof HTMLElement ? culprit : box;
}

draw(({ failure, work }) => [failure ?? work.brokenLink], () => {
  if (state.failure ?? state.work.brokenLink) showCulprit();
});

draw(({ refused }) => [refused], () => {
  if (!state.refused) return;
  focusInPlace(showCulprit());
  update({ refused: false });
});
