// The form that says what to solve for.

import { find, markInvalid } from './dom.js';

/** @import { Options } from './api.js' */

export const form = find('#options', HTMLFormElement);

const budgets = /** @type {RadioNodeList} */ (form.elements.namedItem('budget'));
const otherBudget = find('#other-budget', HTMLInputElement);
const timeLimit = find('#time-limit', HTMLSelectElement);
const anyPath = find('#any-path', HTMLInputElement);

form.addEventListener('input', showOtherBudget);

function showOtherBudget() {
  find('#other-budget-field', HTMLElement).hidden = budgets.value !== 'other';
}

/**
 * Defaults are left out. A budget that is no count goes as text, for the server to judge.
 * @returns {Options}
 */
export function getOptions() {
  const budget = budgets.value === 'other' ? otherBudget.value.trim() : budgets.value;
  const moves = Number(budget);
  return {
    max_moves: budget !== '' && Number.isInteger(moves) && moves >= 0 ? moves : budget,
    ...(timeLimit.value && { time_limit_ms: Number(timeLimit.value) }),
    ...(anyPath.checked && { shortest: false }),
  };
}

/** @param {string} budget */
export function setBudget(budget) {
  budgets.value = 'other';
  budgets.value = budget; // has no effect unless it is one of the choices
  if (budgets.value === 'other') otherBudget.value = budget;
  showOtherBudget();
}

/** @param {boolean} allowed */
export function setAnyPath(allowed) {
  anyPath.checked = allowed;
}

/**
 * Marks the field that an error points at, and no other.
 * @param {string} [pointer]
 */
export function markOption(pointer) {
  markInvalid(otherBudget, pointer === '/max_moves');
  markInvalid(timeLimit, pointer === '/time_limit_ms');
}
