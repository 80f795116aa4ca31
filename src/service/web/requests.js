// How a failed request reaches the state, and how it leaves again.

import { Failure, isServerUp } from './api.js';
import { words } from './language.js';
import { react, state, update } from './state.js';

/** @import { Problem } from './api.js' */
/** @import { State } from './state.js' */

const PROBE_MS = 1000;

/**
 * @param {unknown} error
 * @returns {Problem | null} null if the request was cancelled, which is no failure
 */
export function problemOf(error) {
  if (error instanceof Failure) return error.problem;
  if (error instanceof DOMException && error.name === 'AbortError') return null;
  throw error;
}

/**
 * @param {unknown} error
 * @param {() => void} [again] repeats what the user asked for
 */
export function report(error, again) {
  const problem = problemOf(error);
  if (problem) update({ failure: { problem, retry: again } });
}

export function retry() {
  const again = state.failure?.retry;
  update({ failure: null });
  again?.();
}

/**
 * A reaction that fetches something. If it fails, it runs again when the failure is cleared.
 * @param {(state: State) => unknown[]} select
 * @param {(signal: AbortSignal) => Promise<void>} fetchIt
 */
export function load(select, fetchIt) {
  let failed = false;
  let tries = 0;
  react(({ failure }) => [failure], () => {
    if (failed && !state.failure) tries++;
  });
  react((now) => [tries, ...select(now)], (signal) => {
    failed = false;
    fetchIt(signal).catch((error) => {
      failed ||= !signal.aborted;
      report(error);
    });
  });
}

/**
 * Clears the failure when a server that was down is up again.
 * @param {AbortSignal} signal
 */
async function awaitServer(signal, wasDown = false) {
  const isUp = await isServerUp();
  if (signal.aborted) return;
  if (!isUp) setTimeout(awaitServer, PROBE_MS, signal, true);
  else if (wasDown) update({ failure: null, remark: () => words.serverIsBack });
}

react(({ failure }) => [failure], (signal) => {
  if (state.failure && !state.failure.problem.pointer) awaitServer(signal);
});

// What was said about earlier work does not hold for this.
react(({ work }) => [work.board, work.options, work.mode, work.game], () => {
  update({ failure: null, remark: null });
});
