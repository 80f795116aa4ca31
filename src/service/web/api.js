// Calls to the service, which alone knows how pasted boards are read and how tiles slide.

import { MAX_SECONDS } from './options.js';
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
 *   stats: { nodes: number, depth: number, remaining_nodes?: number, remaining_ms?: number },
 *   first_moves?: Record<Direction, Outcome | null>,
 * }} Solution
 */

/**
 * A problem or a warning, as openapi.yaml describes them. The page's own have no `detail`.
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
 * @property {number} [rows]
 * @property {number} [columns]
 * @property {number} [item] the page's own: which of a pasted batch's boards, from 1
 */

/** @type {Direction[]} */
export const DIRECTIONS = ['left', 'right', 'up', 'down'];

const JSON_TYPE = 'application/json';
const STREAM_TYPE = 'text/event-stream';

const LATE_REPLY_MS = 600;
const LATE_EVENT_MS = 2500; // the server sends one at least once a second
const GIVE_UP_MS = 20_000; // after the time limit, since a proxy may hold all events until then

// Cells × moves in one replay. The server takes 250,000, but such a reply is megabytes long.
const REPLAY_CELL_MOVES = 40_000;

/** A request that the server refused or never answered. */
export class Failure extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.code);
    this.problem = problem;
  }
}

/**
 * Awaits an answer. While it is later than `patience`, the page says that it is waiting.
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
 * Reads server-sent events, and returns the data of the last. EventSource cannot send a POST.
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
    // A line number helps only if the board is the user's own text.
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
 * @returns {Promise<Step[]>} one for each move, with scores that carry on from the position's
 */
export async function replay(position, path, signal) {
  const movesPerRequest = Math.floor(REPLAY_CELL_MOVES / position.board.flat().length);
  /** @type {Step[]} */
  const played = [];
  while (played.length < path.length) {
    const { board, score } = played.at(-1) ?? position;
    const moves = path.slice(played.length, played.length + movesPerRequest);
    /** @type {{ steps: Step[] }} */
    const { steps } = await post('replay', { board, path: moves }, signal);
    played.push(...steps.map((step, index) =>
      ({ ...step, score: score + step.score, before: steps[index - 1]?.board ?? board })));
  }
  return played;
}

/**
 * @param {string} text a board in any form that the service accepts
 * @param {{ exponents?: string }} members options that say how to read it
 * @param {AbortSignal} signal
 * @returns {Promise<{ start: Board, warnings?: Problem[] }>}
 */
export function readBoard(text, members, signal) {
  return post('replay', { board: text, path: [], ...members }, signal);
}

/**
 * Asks something that the user is not waiting for.
 * @param {string} route
 * @param {RequestInit} [request]
 * @returns {Promise<any>} the reply, or null if there is none
 */
function askQuietly(route, request) {
  return fetch(route, { ...request, signal: AbortSignal.timeout(GIVE_UP_MS) })
    .then((response) => response.json()).catch(() => null);
}

/** A server that is shutting down still answers /health, so this asks /ready. */
export async function isServerReady() {
  return (await askQuietly('ready'))?.status === 'ready';
}

/**
 * The server names its limit when it refuses a longer time. Inside a batch, that refusal counts as
 * no error in the operator's log and metrics.
 * @returns {Promise<number | null>} the longest time limit in seconds, or null with no answer
 */
export async function askLongestSeconds() {
  const body = JSON.stringify([{ board: [[0]], time_limit_ms: MAX_SECONDS * 1000 }]);
  const item = (await askQuietly('batch', { method: 'POST', body }))?.[0];
  if (!item) return null;
  if (!item.code) return MAX_SECONDS;
  return item.code === 'invalid_option' ? item.limit / 1000 : null;
}
