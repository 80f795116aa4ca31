// What the state says of a game: the hint for each move, and how it has ended.

import { DIRECTIONS } from './api.js';
import { largestTile } from './board.js';
import { budgetOf } from './options.js';

/** @import { Direction, Outcome } from './api.js' */
/** @import { State } from './state.js' */
/** @typedef {Partial<Record<Direction, Outcome | null>>} Hints Null for a blocked move. */

/** @param {State} state */
export function movesMade({ work }) {
  return work.game?.path.length ?? 0;
}

/**
 * @param {State} state
 * @returns {number} negative if the budget has been lowered under the game
 */
export function movesLeft(state) {
  return budgetOf(state.work.options) - movesMade(state);
}

/** @param {State} state */
export function tileReached({ work }) {
  return largestTile(work.game?.board ?? work.board);
}

/**
 * Larger tiles come first, then shorter paths.
 * @param {Outcome} a
 * @param {Outcome} b
 */
function compareOutcomes(a, b) {
  return b.max_tile - a.max_tile || a.path.length - b.path.length;
}

/**
 * The hint for each direction. When paths are not the shortest, solving each position afresh can
 * send the player in a circle. So the rest of the hint that they followed competes with the new
 * hints, and the best hint gets shorter with every move.
 * @param {State} state
 * @returns {Hints}
 */
export function hintsOf(state) {
  /** @type {Hints} */
  const hints = { ...state.outlook?.first_moves };
  const plan = state.work.game ? state.work.game.plan : state.goal?.solution;
  if (!plan || plan.path.length === 0 || plan.path.length > movesLeft(state)) return hints;
  const fresh = hints[plan.path[0]];
  if (!fresh || compareOutcomes(plan, fresh) < 0) {
    // Only the new search can say that nothing larger lies this way.
    const status = fresh?.status ?? 'time_limit';
    hints[plan.path[0]] = { max_tile: plan.max_tile, path: plan.path, status };
  }
  return hints;
}

/**
 * The directions that gain the most, soonest.
 * @param {Hints} hints
 * @param {number} reached
 */
export function bestMoves(hints, reached) {
  const [best] = Object.values(hints).filter((hint) => hint !== null).sort(compareOutcomes);
  return DIRECTIONS.filter((direction) => {
    const hint = hints[direction];
    return hint && hint.max_tile > reached && compareOutcomes(hint, best) === 0;
  });
}

/**
 * Why the game is over, or null while it is not.
 * @param {State} state
 * @returns {'stuck' | 'outOfMoves' | 'nothingToGain' | null}
 */
export function endingOf(state) {
  const { goal, outlook, showsHints } = state;
  const openings = outlook?.first_moves;
  if (movesLeft(state) === 0) return 'outOfMoves';
  if (openings && DIRECTIONS.every((direction) => !openings[direction])) return 'stuck';
  // To say that a move has spoilt the game is a hint. Without hints, only a win ends it early.
  const fromHere = showsHints && outlook ? outlook.upper_bound : Infinity;
  const bound = Math.min(goal?.solution.upper_bound ?? Infinity, fromHere);
  return movesLeft(state) > 0 && tileReached(state) >= bound ? 'nothingToGain' : null;
}
