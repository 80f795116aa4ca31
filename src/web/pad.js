// Play mode's four buttons, each with its hint.

import { DIRECTIONS } from './api.js';
import { create, dim, directionButton, find } from './dom.js';
import { words } from './language.js';
import { tileLabel } from './tile.js';

/** @import { Direction, Outcome } from './api.js' */
/** @typedef {Record<Direction, Outcome | null>} Hints */

/**
 * Larger tiles come first, then shorter paths.
 * @param {Outcome} a
 * @param {Outcome} b
 */
function compareOutcomes(a, b) {
  return b.max_tile - a.max_tile || a.path.length - b.path.length;
}

/**
 * @param {Outcome | null} outcome
 * @param {number} largest the largest tile now
 */
function describe(outcome, largest) {
  if (!outcome) return ['–', remark(words.noChange)];
  const tile = tileLabel(outcome.max_tile);
  if (outcome.status !== 'optimal') return [`${tile}+`, remark(words.unproven)];
  const when = outcome.max_tile > largest ? words.inMoves(outcome.path.length) : words.noGain;
  return [tile, remark(when)];
}

/** @param {string} text */
function remark(text) {
  return create('small', {}, ` ${text}`);
}

export class Pad {
  #keys;

  /** @param {(direction: Direction) => void} move */
  constructor(move) {
    this.#keys = DIRECTIONS.map((direction) => {
      const key = directionButton(direction, () => move(direction));
      const hint = key.appendChild(create('span', { class: 'hint' }));
      return { direction, key, hint };
    });
    find('#pad', HTMLElement).append(...this.#keys.map(({ key }) => key));
  }

  /**
   * @param {object} state
   * @param {boolean} state.canMove
   * @param {boolean} state.showsHints
   * @param {boolean} state.awaitsHints
   * @param {Hints | undefined} state.hints undefined while there are none
   * @param {number} state.largest the largest tile now
   */
  render({ canMove, showsHints, awaitsHints, hints, largest }) {
    const outcomes = Object.values(hints ?? {}).filter((outcome) => outcome !== null);
    const best = outcomes.filter(({ max_tile: tile }) => tile > largest).sort(compareOutcomes)[0];
    const proven = outcomes.every(({ status }) => status === 'optimal');
    const praise = proven ? words.bestMove : words.bestMoveFound;
    for (const { direction, key, hint } of this.#keys) {
      const outcome = hints?.[direction];
      const isBest = Boolean(outcome && best && compareOutcomes(outcome, best) === 0);
      find('.name', HTMLElement, key).textContent = words.directions[direction];
      hint.hidden = !showsHints;
      hint.replaceChildren(...(outcome === undefined ? [] : describe(outcome, largest)));
      if (awaitsHints) hint.append(remark(words.thinking));
      if (isBest) hint.append(create('span', { class: 'unseen' }, `, ${praise}`));
      key.classList.toggle('best', isBest);
      dim(key, !canMove || outcome === null);
    }
  }
}
