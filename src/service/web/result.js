// The result card: the search as it closes in, then the answer and how much of it is proven.

import { largestTile, sumOfTiles } from './board.js';
import { announce, button, create, dim, find, setState, write } from './dom.js';
import { fractionDone } from './forecast.js';
import { words } from './language.js';
import { budgetOf } from './options.js';
import { answers, isSettled, shownResult, shownSearch } from './results.js';
import { cancelSearch, isAlreadySearching, presentOffer, thinkLonger } from './search.js';
import { draw, state } from './state.js';
import { paintTile } from './tile.js';

/** @import { Solution } from './api.js' */
/** @import { Options } from './options.js' */
/** @import { Result } from './results.js' */
/** @import { Search } from './state.js' */
/** @typedef {{ proven: boolean, claim: string, reason: string }} Proof */

const card = find('#result', HTMLElement);
const progressBar = find('#progress', HTMLProgressElement);
const solveButton = find('#solve', HTMLButtonElement);
const longerButton = button('#longer', thinkLonger);
const cancelButton = button('#cancel', cancelSearch);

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
function tileProof({ options, solution, ending }) {
  const budget = budgetOf(options);
  if (solution.status === 'optimal') {
    return { proven: true, claim: words.tileProven, reason: words.nothingLarger(budget) };
  }
  const reason = `${words.searchEndings[ending]} ${words.atMost(solution.upper_bound, budget)}`;
  return { proven: false, claim: words.tileUnproven, reason };
}

/**
 * @param {Result} result
 * @returns {Proof}
 */
function pathProof({ options, solution, ending }) {
  if (solution.shortest) {
    const reason = solution.path.length > 0 ? words.noFewerMoves : '';
    return { proven: true, claim: words.pathProven, reason };
  }
  const stoppedOnPath = solution.status === 'optimal' && !options.anyPath;
  const reason = `${stoppedOnPath ? words.searchEndings[ending] : ''} ${words.shorterMayExist}`;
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
 * Draws one rung for each tile, from the board's largest to the largest that its sum allows. A rung
 * is reached, still open, or ruled out.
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

/**
 * What a search can still add to the best known solution.
 * @param {Solution} solution
 * @param {Options} options
 */
function aimOf(solution, options) {
  if (isSettled(solution, options.anyPath)) return words.provingAgain;
  if (solution.status === 'optimal') return words.shortening(solution.path.length);
  return words.closingIn(solution.upper_bound, budgetOf(options));
}

/**
 * The answer is the best of all searches so far. The time and the bar are this search's own.
 * @param {Search} search
 * @param {Result | null} result
 */
function drawSearch({ options, progress }, result) {
  const fraction = progress && fractionDone(progress);
  setState(progressBar, 'value', fraction !== null && String(fraction));
  if (!result) {
    drawAnswer(0, words.solving, '');
    return;
  }
  const { max_tile: tile, status, path } = result.solution;
  const budget = budgetOf(options);
  const seconds = Math.floor((progress?.timing.total_us ?? 0) / 1e6);
  const remaining = progress?.stats.remaining_ms;
  const effort = remaining ? words.timeToGo(seconds, remaining / 1e3) : words.timeSoFar(seconds);
  const title = status === 'optimal' ? words.largestTile : words.bestSoFar;
  drawAnswer(tile, title(tile), words.reachedIn(path.length, budget), effort);
  drawLadder(result.solution);
  write('#search-aim', `${aimOf(result.solution, options)} ${progress ? words.depth(progress.stats.depth) : ''}`);
}

/** @param {Result} result */
function drawResult(result) {
  const { options, solution } = result;
  const budget = budgetOf(options);
  const title = solution.status === 'optimal' ? words.largestTile : words.bestSoFar;
  const isCurrent = answers(result, state.work);
  drawAnswer(solution.max_tile, title(solution.max_tile),
    words.reachedIn(solution.path.length, budget),
    isCurrent ? describeEffort(solution) : words.solvedFor(budget));
  find('#result-effort', HTMLElement).classList.toggle('outdated', !isCurrent);
  drawProof('#tile-proof', tileProof(result));
  drawProof('#path-proof', pathProof(result));
  const names = solution.path.map((direction) => words.directions[direction]);
  write('#result-moves', names.length > 0 ? words.movesAre(names.join(', ')) : '');
}

draw((now) => [shownResult(now), shownSearch(now), now.work.options], () => {
  const [result, search] = [shownResult(state), shownSearch(state)];
  find('#result-effort', HTMLElement).classList.remove('outdated');
  if (search) drawSearch(search, result);
  else if (result) drawResult(result);
  else drawAnswer(0, words.unsolved, words.question(budgetOf(state.work.options)));

  find('#solving', HTMLElement).hidden = !search || !result;
  find('#proofs', HTMLElement).hidden = Boolean(search) || !result;
  find('#rule', HTMLElement).hidden = Boolean(search ?? result);
  card.classList.toggle('searching', Boolean(search));
});

// Each button keeps its place, so a second click never lands on a different one.
draw((now) => [now.search === null, isAlreadySearching(), presentOffer()?.seconds], () => {
  const seconds = presentOffer()?.seconds;
  dim(solveButton, isAlreadySearching());
  dim(longerButton, !seconds);
  write('#longer small', seconds ? words.upTo(seconds) : '');
  dim(cancelButton, !state.search);
});

draw((now) => [shownSearch(now) ? 'searching' : shownResult(now)], () => {
  if (shownSearch(state)) {
    announce(words.solving);
  } else if (shownResult(state)) {
    const parts = card.querySelectorAll('h2, #result-summary, #proofs p');
    announce([...parts].map((part) => part.textContent).join('\n'));
  }
});
