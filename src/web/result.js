// The answer, and in plain words how much of it is proven.

import { announce, find } from './dom.js';
import { inEachLanguage, words } from './language.js';
import { paintTile } from './tile.js';

/** @import { Options, Solution } from './api.js' */
/** @typedef {{ proven: boolean, claim: string, reason: string }} Proof */

const card = find('#result', HTMLElement);

/** @type {{ solution: Solution, options: Options } | null} */
let shown = null;

inEachLanguage(render);

/** @param {number} microseconds */
function formatTime(microseconds) {
  if (microseconds < 1000) return microseconds < 1 ? '< 1 µs' : `${microseconds} µs`;
  const [value, unit] = microseconds < 1e6 ? [microseconds / 1e3, 'ms'] : [microseconds / 1e6, 's'];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

/** @param {Solution} solution */
function describeEffort({ timing, stats }) {
  const time = words.solvedIn(formatTime(timing.solve_us));
  return stats.nodes > 0 ? `${time} · ${words.searched(stats.nodes)}` : time;
}

/**
 * @param {Solution} solution
 * @param {Options} options
 * @returns {Proof}
 */
function tileProof(solution, { max_moves: budget }) {
  if (solution.status !== 'optimal') {
    return { proven: false, claim: words.tileUnproven, reason: words.atMost(solution.upper_bound) };
  }
  const limited = typeof budget === 'number';
  const reason = limited ? words.nothingLargerWithin(budget) : words.nothingLargerEver;
  return { proven: true, claim: words.tileProven, reason };
}

/**
 * @param {Solution} solution
 * @param {Options} options
 * @returns {Proof}
 */
function pathProof(solution, options) {
  if (solution.shortest) {
    const reason = solution.path.length > 0 ? words.noFewerMoves : '';
    return { proven: true, claim: words.pathProven, reason };
  }
  const waitedForPath = solution.status === 'optimal' && options.shortest !== false;
  const reason = waitedForPath ? words.tryAnyPath : words.shorterMayExist;
  return { proven: false, claim: words.pathUnproven, reason };
}

/**
 * @param {string} selector
 * @param {string} text
 */
function write(selector, text) {
  find(selector, HTMLElement).textContent = text;
}

/**
 * @param {string} selector
 * @param {Proof} proof
 */
function renderProof(selector, { proven, claim, reason }) {
  find(selector, HTMLElement).classList.toggle('proven', proven);
  find(`${selector} use`, SVGElement).setAttribute('href', proven ? '#icon-proven' : '#icon-unproven');
  write(`${selector} strong`, claim);
  write(`${selector} span`, reason);
}

function render() {
  card.hidden = !shown;
  if (!shown) return;
  const { solution, options } = shown;
  const title = solution.status === 'optimal' ? words.largestTile : words.bestSoFar;
  paintTile(find('#result-tile', HTMLElement), solution.max_tile || '0');
  write('#result-title', title(solution.max_tile));
  write('#result-summary', words.reachedIn(solution.path.length));
  write('#result-effort', describeEffort(solution));
  renderProof('#tile-proof', tileProof(solution, options));
  renderProof('#path-proof', pathProof(solution, options));
}

/**
 * @param {Solution} solution
 * @param {Options} options
 */
export function showResult(solution, options) {
  shown = { solution, options };
  render();
  const parts = card.querySelectorAll('h2, #result-summary, .proofs p');
  announce([...parts].map((part) => part.textContent).join('\n'));
  card.scrollIntoView({ block: 'nearest' });
}

export function hideResult() {
  shown = null;
  render();
}
