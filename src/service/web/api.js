// Calls to the service, which alone knows how pasted boards are read and how tiles slide.

import { state, update } from './state.js';

/** @typedef {number[][]} Board Rows from the top; 0 is an empty cell. */
/** @typedef {'left' | 'right' | 'up' | 'down'} Direction */
/** @typedef {{ from: number[], to: number[], merged: boolean }} Journey */
/** @typedef {{ board: Board, score: number }} Position */
/** @typedef {{ move: Direction, changed: boolean, tiles: Journey[], before: Board }} Move */
/** @typedef {Position & Move} Step */
/** @typedef {{ max_tile: number, path: Direction[], status: string }} Outcome */

/**
 * @typedef {Outcome & {
 *   upper_bound: number,
 *   shortest: boolean,
 *   timing: { solve_us: number, total_us: number },
 *   stats: { nodes: number, depth: number },
 *   first_moves?: Record<Direction, Outcome | null>,
 * }} Solution
 */

/**
 * As openapi.yaml describes it. The page's own problems have no `detail`.
 * @typedef {object} Problem
 * @property {string} code
 * @property {string} [reason]
 * @property {string} [detail]
 * @property {string} [pointer]
 * @property {number} [line]
 * @property {number} [column]
 * @property {number} [limit]
 * @property {number} [found]
 * @property {number} [expected]
 * @property {string} [text]
 */

/** @type {Direction[]} */
export const DIRECTIONS = ['left', 'right', 'up', 'down'];

const JSON_TYPE = 'application/json';
const STREAM_TYPE = 'text/event-stream';

const LATE_REPLY_MS = 600;
const LATE_EVENT_MS = 2500; // the server sends one at least once a second
const GIVE_UP_MS = 20_000; // beyond the time limit, for which a proxy may hold the events back

/** A request that the server refused or never answered. */
export class Failure extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.code);
    this.problem = problem;
  }
}

/**
 * Counts as waiting in the state if it takes longer than `patience`.
 * @template T
 * @param {Promise<T>} answer
 * @param {number} patience in milliseconds
 */
async function waitFor(answer, patience) {
  let late = false;
  const timer = setTimeout(() => {
    late = true;
    update({ waiting: state.waiting + 1 });
  }, patience);
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    if (late) update({ waiting: state.waiting - 1 });
  }
}

/**
 * Returns the data of the last event. EventSource cannot send a POST.
 * @param {ReadableStream<BufferSource>} body
 * @param {(data: any) => void} onProgress
 */
async function readEvents(body, onProgress) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = '';
  for (;;) {
    const { value, done } = await waitFor(reader.read(), LATE_EVENT_MS);
    if (done) return null;
    const events = (unread + value).split('\n\n');
    unread = events.pop() ?? '';
    for (const event of events) {
      const data = /^data:(.*)$/m.exec(event)?.[1];
      if (!data) continue;
      if (!/^event: ?progress$/m.test(event)) return JSON.parse(data);
      onProgress(JSON.parse(data));
    }
  }
}

/**
 * @param {string} route
 * @param {{ board: Board | string, path?: Direction[], time_limit_ms?: number }} request
 * @param {AbortSignal} signal
 * @param {(progress: Solution) => void} [onProgress] asks for an event stream
 */
async function post(route, request, signal, onProgress) {
  const connection = new AbortController();
  const drop = () => connection.abort();
  const timer = setTimeout(drop, GIVE_UP_MS + (request.time_limit_ms ?? 0));
  signal.addEventListener('abort', drop);
  const response = await waitFor(fetch(route, {
    method: 'POST',
    headers: { 'Content-Type': JSON_TYPE, Accept: onProgress ? STREAM_TYPE : JSON_TYPE },
    body: JSON.stringify(request),
    signal: connection.signal,
  }), LATE_REPLY_MS).catch(() => null);
  const isStream = response?.headers.get('Content-Type')?.startsWith(STREAM_TYPE);
  const reading = isStream && response?.body && onProgress
    ? readEvents(response.body, (progress) => signal.aborted || onProgress(progress))
    : response && waitFor(response.json(), LATE_REPLY_MS);
  const reply = await reading?.catch(() => null);
  clearTimeout(timer);
  signal.removeEventListener('abort', drop);
  signal.throwIfAborted();

  if (typeof reply?.code === 'string') {
    // Unless the board is the user's text, a line is one of this request, which they never see.
    throw new Failure(typeof request.board === 'string' ? reply : { ...reply, line: undefined });
  }
  if (response?.ok && reply) return reply;
  // A proxy in front of the service sends a 503 too, but no problem object.
  throw new Failure({ code: response?.status === 503 ? 'overloaded' : 'no_answer' });
}

/**
 * Always streamed, since only then can a long search be told from a server that hangs.
 * @param {Board} board
 * @param {object} members the rest of the request
 * @param {AbortSignal} signal
 * @param {(progress: Solution) => void} onProgress
 * @returns {Promise<Solution>}
 */
export function solve(board, members, signal, onProgress = () => {}) {
  return post('solve', { board, ...members }, signal, onProgress);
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
  return steps.map((step, index) =>
    ({ ...step, score: score + step.score, before: steps[index - 1]?.board ?? board }));
}

/**
 * @param {string} text a board in any form that the service accepts
 * @param {AbortSignal} signal
 * @returns {Promise<Board>}
 */
export async function readBoard(text, signal) {
  return (await post('replay', { board: text, path: [] }, signal)).start;
}

export function isServerUp() {
  const signal = AbortSignal.timeout(LATE_EVENT_MS);
  return fetch('health', { signal }).then(({ ok }) => ok, () => false);
}
