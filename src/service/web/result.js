// The search as it closes in, then the answer, and in plain words how much of it is proven.

import { largestTile, sumOfTiles } from './board.js';
import { announce, button, create, dim, find, focusInPlace, write } from './dom.js';
import { words } from './language.js';
import { budgetOf } from './options.js';
import { cancelSearch, longerOptions, thinkLonger } from './search.js';
import { draw, state } from './state.js';
import { paintTile } from './tile.js';
import { resultFor } from './work.js';

/** @import { Solution } from './api.js' */
/** @import { Search } from './state.js' */
/** @import { Result } from './work.js' */
/** @typedef {{ proven: boolean, claim: string, reason: string }} Proof */

const card = find('#result', HTMLElement);
const cancelButton = button('#cancel', cancelSearch);
const longerButton = button('#longer', thinkLonger);

/** @param {number} microseconds */
function formatTime(microseconds) {
  if (microseconds < 1000) return microseconds < 1 ? '< 1 µs' : `${microseconds} µs`;
  if (microseconds < 1e6) return `${Number((microseconds / 1e3).toPrecision(3))} ms`;
  return words.seconds(Number((microseconds / 1e6).toPrecision(3)));
}

/** @param {Solution} solution */
function describeEffort({ timing: { solve_us: microseconds }, stats }) {
  const time = words.solvedIn(formatTime(microseconds));
  return stats.nodes > 0 ? `${time} · ${words.searched(stats.nodes)}` : time;
}

/**
 * @param {Result} result
 * @returns {Proof}
 */
function tileProof({ options, solution, finished }) {
  const budget = budgetOf(options);
  if (solution.status === 'optimal') {
    return { proven: true, claim: words.tileProven, reason: words.nothingLarger(budget) };
  }
  const cause = finished ? words.timeRanOut : words.stopped;
  const reason = `${cause} ${words.atMost(solution.upper_bound, budget)}`;
  return { proven: false, claim: words.tileUnproven, reason };
}

/**
 * @param {Result} result
 * @returns {Proof}
 */
function pathProof({ options, solution, finished }) {
  if (solution.shortest) {
    const reason = solution.path.length > 0 ? words.noFewerMoves : '';
    return { proven: true, claim: words.pathProven, reason };
  }
  const waitedForPath = finished && solution.status === 'optimal' && !options.anyPath;
  const reason = waitedForPath ? words.tryAnyPath : words.shorterMayExist;
  return { proven: false, claim: words.pathUnproven, reason };
}

/**
 * @param {string} selector
 * @param {Proof} proof
 */
function drawProof(selector, { proven, claim, reason }) {
  find(selector, HTMLElement).classList.toggle('proven', proven);
  const icon = proven ? '#icon-proven' : '#icon-unproven';
  find(`${selector} use`, SVGElement).setAttribute('href', icon);
  write(`${selector} strong`, claim);
  write(`${selector} span`, reason);
}

/**
 * A rung for each tile from the board's largest to the most that its sum allows: reached, still
 * open, or ruled out.
 * @param {Solution} solution
 */
function drawLadder({ max_tile: best, upper_bound: bound }) {
  const { board } = state.work;
  const sum = sumOfTiles(board);
  const rungs = [];
  for (let tile = largestTile(board); tile > 0 && tile <= sum; tile *= 2) {
    const standing = tile <= best ? 'reached' : tile <= bound ? 'open' : 'excluded';
    rungs.push(create('span', { class: standing, title: String(tile) }));
  }
  find('#ladder', HTMLElement).replaceChildren(...rungs);
}

/**
 * @param {number} tile
 * @param {string} title
 * @param {string} summary
 * @param {string} effort
 */
function drawAnswer(tile, title, summary, effort = '') {
  paintTile(find('#result-tile', HTMLElement), tile);
  write('#result-title', title);
  write('#result-summary', summary);
  write('#result-effort', effort);
}

/** @param {Search} search */
function drawSearch({ options, progress }) {
  if (!progress) {
    drawAnswer(0, words.solving, '');
    return;
  }
  const { max_tile: tile, upper_bound: bound, stats, timing, path } = progress;
  const time = words.seconds(Math.floor(timing.total_us / 1e6));
  const effort = `${words.depth(stats.depth)} · ${time}`;
  drawAnswer(tile, words.bestSoFar(tile), words.bound(bound, budgetOf(options)), effort);
  drawLadder(progress);
  write('#search-aim', tile === bound ? words.shortening(path.length) : words.closingIn);
}

/** @param {Result} result */
function drawResult(result) {
  const { options, solution } = result;
  const title = solution.status === 'optimal' ? words.largestTile : words.bestSoFar;
  const isCurrent = resultFor(result, state.work.options);
  drawAnswer(solution.max_tile, title(solution.max_tile), words.reachedIn(solution.path.length),
    isCurrent ? describeEffort(solution) : words.solvedFor(budgetOf(options)));
  find('#result-effort', HTMLElement).classList.toggle('outdated', !isCurrent);
  drawProof('#tile-proof', tileProof(result));
  drawProof('#path-proof', pathProof(result));
  const names = solution.path.map((direction) => words.directions[direction]);
  write('#result-moves', names.length > 0 ? words.movesAre(names.join(', ')) : '');
}

draw(({ work, search }) => [work.result, work.options, search], () => {
  const { work: { result }, search } = state;
  find('#result-effort', HTMLElement).classList.remove('outdated');
  if (search) drawSearch(search);
  else if (result) drawResult(result);
  else drawAnswer(0, words.unsolved, words.question(budgetOf(state.work.options)));

  find('#solving', HTMLElement).hidden = !search?.progress;
  find('#proofs', HTMLElement).hidden = Boolean(search) || !result;
  find('#rule', HTMLElement).hidden = Boolean(search ?? result);
  card.classList.toggle('searching', Boolean(search));

  // The two share a place, so that neither moves anything.
  const offersLonger = !search && result !== null && longerOptions(result) !== null;
  const [shown, other] = offersLonger ? [longerButton, cancelButton] : [cancelButton, longerButton];
  const hadFocus = other === document.activeElement;
  shown.hidden = false;
  other.hidden = true;
  if (hadFocus) focusInPlace(shown);
  dim(cancelButton, !search);
});

draw(({ work, search }) => [search ? null : work.result], () => {
  if (!state.search && !state.work.result) return;
  const parts = card.querySelectorAll(state.search ? 'h2' : 'h2, #result-summary, #proofs p');
  announce([...parts].map((part) => part.textContent).join('\n'));
});
