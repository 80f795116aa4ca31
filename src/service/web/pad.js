// Play mode's tools: four buttons, each with its hint, and the keys and swipes that stand for them.

import { DIRECTIONS } from './api.js';
import { button, create, dim, directionButton, find } from './dom.js';
import { move, restart, takeBack } from './game.js';
import { listenForKeys, listenForSwipes } from './gestures.js';
import { words } from './language.js';
import { bestMoves, hintsOf, movesLeft, tileReached } from './prospects.js';
import { draw, react, state, update } from './state.js';
import { tileLabel } from './tile.js';

/** @import { Outcome } from './api.js' */

const showHints = find('#show-hints', HTMLInputElement);
const takeBackButton = button('#take-back', takeBack);
const restartButton = button('#restart', restart);
const keys = DIRECTIONS.map((direction) => {
  const key = directionButton(direction, () => move(direction));
  key.dataset.direction = direction;
  return { direction, key, hint: key.appendChild(create('span', { class: 'hint' })) };
});

find('#pad', HTMLElement).append(...keys.map(({ key }) => key));
showHints.addEventListener('change', () => update({ showsHints: showHints.checked }));

/** @param {string} text */
function remark(text) {
  return create('small', {}, ` ${text}`);
}

/**
 * @param {Outcome | null | undefined} outcome
 * @param {number} reached the largest tile now
 */
function describe(outcome, reached) {
  if (outcome === undefined) {
    return state.failure ? [] : [create('small', { class: 'slow' }, words.thinking)];
  }
  if (outcome === null) return ['–', remark(words.noChange)];
  const tile = tileLabel(outcome.max_tile);
  const isProven = outcome.status === 'optimal';
  const noGain = isProven ? words.noGain : words.unproven;
  const when = outcome.max_tile > reached ? words.inMoves(outcome.path.length) : noGain;
  return [isProven ? tile : `${tile}+`, remark(when)];
}

react(({ work }) => [work.mode === 'play'], (signal) => {
  if (state.work.mode !== 'play') return;
  listenForKeys({ move, takeBack }, signal);
  listenForSwipes(find('#viewer', HTMLElement), move, signal);
});

draw((now) => [now.work, now.goal, now.outlook, now.failure, now.showsHints], () => {
  const canMove = movesLeft(state) > 0;
  const showsHints = state.showsHints && canMove;
  const hints = showsHints ? hintsOf(state) : {};
  const reached = tileReached(state);
  const best = bestMoves(hints, reached);
  const isProven = DIRECTIONS.map((direction) => hints[direction])
    .every((hint) => hint === null || hint?.status === 'optimal');
  const praise = isProven ? words.bestMove : words.bestMoveFound;
  for (const { direction, key, hint } of keys) {
    find('.name', HTMLElement, key).textContent = words.directions[direction];
    hint.replaceChildren(...(showsHints ? describe(hints[direction], reached) : []));
    if (best.includes(direction)) hint.append(create('span', { class: 'unseen' }, `, ${praise}`));
    key.classList.toggle('best', best.includes(direction));
    dim(key, !canMove || hints[direction] === null);
  }
  showHints.checked = state.showsHints;
  dim(takeBackButton, !state.work.game);
  dim(restartButton, !state.work.game);
});
