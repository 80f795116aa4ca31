// The form that says what to solve for.

import { fillIn, find, focusInPlace, markInvalid, write } from './dom.js';
import { words } from './language.js';
import {
  budgetOf, budgetProblem, DEFAULT_SECONDS, MAX_MOVES, timeLimitsUpTo, twoReadings,
} from './options.js';
import { startSearch } from './search.js';
import { commit, draw, state, update } from './state.js';

/** @import { Options } from './options.js' */

const PRESETS = new Map([[5, '5'], [10, '10'], [Infinity, 'unlimited']]);
const FIRST_OTHER_BUDGET = '20';
const MOVES_POINTER = '/max_moves';

const form = find('#options', HTMLFormElement);
const presets = /** @type {RadioNodeList} */ (form.elements.namedItem('budget'));
const moves = find('#other-budget', HTMLInputElement);
const timeLimit = find('#time-limit', HTMLSelectElement);
const anyPath = find('#any-path', HTMLInputElement);

/**
 * @param {Partial<Options>} changes
 * @param {string | null} typing
 */
function choose(changes, typing = null) {
  const { options, brokenLink } = state.work;
  const stillBroken = brokenLink?.problem.pointer?.startsWith('/board') ? brokenLink : null;
  commit({ options: { ...options, ...changes }, brokenLink: stillBroken }, typing);
}

const presetGroup = find('#presets', HTMLElement);
presetGroup.addEventListener('change', () => {
  choose({ moves: presets.value === 'other' ? FIRST_OTHER_BUDGET : presets.value });
});
presetGroup.addEventListener('click', ({ detail: clicks }) => {
  if (clicks === 0) return; // from the keyboard
  // A clicked preset would keep the focus, and take the arrow keys that were meant as moves.
  if (presets.value === 'other') moves.focus();
  else if (state.work.mode === 'play') focusInPlace(find('#viewer', HTMLElement));
});
moves.addEventListener('focus', () => moves.select());
moves.addEventListener('input', () => choose({ moves: moves.value }, MOVES_POINTER));
moves.addEventListener('blur', () => update({ typing: null }));
timeLimit.addEventListener('change', () => choose({ seconds: Number(timeLimit.value) || null }));
anyPath.addEventListener('change', () => choose({ anyPath: anyPath.checked }));
form.addEventListener('submit', (event) => {
  event.preventDefault();
  startSearch();
});

draw(({ work, typing }) => [work.options, typing], () => {
  const { options } = state.work;
  const isTyping = state.typing === MOVES_POINTER;
  const isBad = budgetProblem(options) !== null && !(isTyping && options.moves === '');
  presets.value = (!isTyping && PRESETS.get(budgetOf(options))) || 'other';
  if (!isTyping) fillIn(moves, budgetOf(options) === Infinity ? '' : options.moves);
  moves.placeholder = budgetOf(options) === Infinity ? '∞' : '';
  markInvalid(moves, isBad);
  const readings = twoReadings(options.moves);
  const range = (isBad ? words.wantsRange : words.range)(MAX_MOVES);
  write('#budget-help', readings ? words.whichNumber(readings) : range);
  anyPath.checked = options.anyPath;
});

draw((now) => [now.work.options.seconds, now.work.brokenLink, now.longestSeconds], () => {
  const { work: { options: { seconds }, brokenLink }, longestSeconds } = state;
  const limits = timeLimitsUpTo(longestSeconds);
  // A link or a paste may bring a limit of its own.
  if (seconds !== null && !limits.includes(seconds)) limits.push(seconds);
  timeLimit.replaceChildren(
    new Option(words.defaultTime(Math.min(DEFAULT_SECONDS, longestSeconds)), ''),
    ...limits.map((limit) => new Option(words.seconds(limit), String(limit))));
  timeLimit.value = String(seconds ?? '');

  const isTooLong = seconds !== null && seconds > longestSeconds;
  markInvalid(timeLimit, isTooLong || brokenLink?.problem.pointer === '/time_limit_ms');
  write('#time-help', isTooLong ? words.atMostSeconds(longestSeconds) : '');
});
