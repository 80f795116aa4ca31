// Calls to the service, which alone knows how boards are read and how tiles slide.

/** @typedef {number[][]} Board Rows from the top; 0 is an empty cell. */
/** @typedef {(number | string)[][]} Draft A board that the server has yet to accept. */
/** @typedef {'left' | 'right' | 'up' | 'down'} Direction */
/** @typedef {{ from: number[], to: number[], merged: boolean }} Journey */
/** @typedef {{ board: Board, score: number }} Position */
/** @typedef {Position & { move: Direction, changed: boolean, tiles: Journey[] }} Step */
/** @typedef {{ max_tile: number, path: Direction[], status: string }} Outcome */

/**
 * @typedef {object} Options
 * @property {number | string} max_moves
 * @property {number} [time_limit_ms]
 * @property {boolean} [shortest]
 * @property {boolean} [first_moves]
 */

/**
 * @typedef {Outcome & {
 *   upper_bound: number,
 *   shortest: boolean,
 *   timing: { solve_us: number },
 *   stats: { nodes: number },
 *   first_moves?: Record<Direction, Outcome | null>,
 * }} Solution
 */

/**
 * @typedef {object} Problem
 * @property {string} code
 * @property {string} [detail]
 * @property {string} [pointer]
 * @property {number} [line]
 * @property {number} [column]
 */

/** @type {Direction[]} */
export const DIRECTIONS = ['left', 'right', 'up', 'down'];

export const MAX_SIDE = 64;

/** A request that the server refused or never answered. */
export class Failure extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.code);
    this.problem = problem;
  }
}

/** Work of which only the newest counts, so that a late reply never lands on a changed page. */
export class Latest {
  #controller = new AbortController();

  get signal() {
    return this.#controller.signal;
  }

  /** Aborts the work under way, and returns the signal for the next. */
  renew() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.signal;
  }
}

/**
 * @param {string} route
 * @param {{ board: Draft | string, path?: Direction[] }} request
 * @param {AbortSignal} signal
 */
async function post(route, request, signal) {
  const response = await fetch(route, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(request),
    signal,
  }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  signal.throwIfAborted();

  if (response?.ok && reply) return reply;
  // A proxy in front of the service sends a 503 too, but no problem object.
  if (response?.status === 503) throw new Failure({ code: 'busy' });
  if (typeof reply?.code !== 'string') throw new Failure({ code: 'unreachable' });
  // Unless the board is the user's text, a line is one of this request, which the user never sees.
  throw new Failure(typeof request.board === 'string' ? reply : { ...reply, line: undefined });
}

/**
 * @param {Draft} board
 * @param {Options} options
 * @param {AbortSignal} signal
 * @returns {Promise<Solution>}
 */
export function solve(board, options, signal) {
  return post('solve', { board, ...options }, signal);
}

/**
 * @param {Position} position
 * @param {Direction[]} path
 * @param {AbortSignal} signal
 * @returns {Promise<Step[]>} with scores that carry on from the position's
 */
export async function replay({ board, score }, path, signal) {
  /** @type {{ steps: Step[] }} */
  const { steps } = await post('replay', { board, path }, signal);
  return steps.map((step) => ({ ...step, score: score + step.score }));
}

/**
 * @param {Draft | string} board in any form that the service accepts
 * @param {AbortSignal} signal
 * @returns {Promise<Board>}
 */
export async function readBoard(board, signal) {
  return (await post('replay', { board, path: [] }, signal)).start;
}
