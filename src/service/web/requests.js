// Puts a failed request in the state, retries it, and notices when the server is back.

import { askLongestSeconds, Failure, isServerReady } from './api.js';
import { words } from './language.js';
import { react, state, update } from './state.js';

/** @import { Problem } from './api.js' */
/** @import { State } from './state.js' */

const PROBE_MS = 1000;
const GOOD_NEWS_MS = 4000;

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
  if (problem) update({ failure: { problem, retry: again }, remark: null });
}

export function retry() {
  const again = state.failure?.retry;
  update({ failure: null });
  again?.();
}

/**
 * Like react, for a reaction that fetches something. If the fetch fails, it runs again once the
 * failure is cleared, as by Try again.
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

export async function learnServerLimit() {
  const longestSeconds = await askLongestSeconds();
  if (longestSeconds) update({ longestSeconds });
}

function sayServerIsBack() {
  const remark = () => words.serverIsBack;
  update({ failure: null, remark });
  // Nothing watches the server from here on, so the claim must not stay.
  setTimeout(() => state.remark === remark && update({ remark: null }), GOOD_NEWS_MS);
}

/**
 * Clears the failure when a server that was down is ready again.
 * @param {AbortSignal} signal
 */
async function awaitServer(signal, wasDown = false) {
  const isReady = await isServerReady();
  if (signal.aborted) return;
  if (!isReady) {
    setTimeout(awaitServer, PROBE_MS, signal, true);
    return;
  }
  learnServerLimit(); // it may have been restarted with other settings
  if (wasDown) sayServerIsBack();
}

react(({ failure }) => [failure], (signal) => {
  const problem = state.failure?.problem;
  if (problem?.pointer === '/time_limit_ms') learnServerLimit();
  else if (problem && !problem.pointer) awaitServer(signal);
});

// A message about the work is out of date as soon as the work changes.
react(({ work }) => [work.board, work.options, work.mode, work.game], () => {
  update({ failure: null, remark: null });
});
