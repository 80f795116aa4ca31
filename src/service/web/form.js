// The form that says what to solve for.

import { find, focusInPlace, markInvalid, write } from './dom.js';
import { words } from './language.js';
import { budgetOf, budgetProblem, DEFAULT_SECONDS, LONGER_SECONDS, MAX_MOVES } from './options.js';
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
  if (!isTyping) moves.value = budgetOf(options) === Infinity ? '' : options.moves;
  moves.placeholder = budgetOf(options) === Infinity ? '∞' : '';
  markInvalid(moves, isBad);
  write('#budget-help', (isBad ? words.wantsRange : words.range)(MAX_MOVES));
  anyPath.checked = options.anyPath;
});

draw(({ work }) => [work.options.seconds], () => {
  const { seconds } = state.work.options;
  // A link may hold a limit that is none of the usual ones.
  const isUsual = seconds === null || LONGER_SECONDS.includes(seconds);
  const limits = isUsual ? LONGER_SECONDS : [...LONGER_SECONDS, seconds];
  timeLimit.replaceChildren(
    new Option(words.defaultTime(DEFAULT_SECONDS), ''),
    ...limits.map((limit) => new Option(words.seconds(limit), String(limit))));
  timeLimit.value = String(seconds ?? '');
});

draw(({ work, failure }) => [failure?.problem ?? work.brokenLink?.problem], () => {
  const problem = state.failure?.problem ?? state.work.brokenLink?.problem;
  markInvalid(timeLimit, problem?.pointer === '/time_limit_ms');
});
