// Keeps the address in step with the work, and restores the work on Back, Forward, a link or a
// reload.
//
// Each entry of the browser's history carries its work and its board's results. An edit usually
// overwrites the present entry. If that entry is solved, the edit starts a new one instead, so Back
// steps through the solved boards.

import { keyOf } from './board.js';
import { hashOf, readLink } from './link.js';
import { resultFor, sameQuestion, withResult } from './results.js';
import { ENTRY, SESSION } from './saved.js';
import { commit, react, state, update } from './state.js';
import { ifPossible, stored, unwrap, wrap } from './storage.js';
import { mistakes } from './work.js';

/** @import { Result } from './results.js' */
/** @import { Work } from './work.js' */

// Browsers refuse more than 100 changes of the address in 10 s, so a burst waits for a pause.
const BURST = { writes: 50, ms: 10_000, pauseMs: 250 };

// These keep a session of 64×64 boards within a browser's 5 MB.
const STORED_STEPS = 50;
const STORED_RESULTS = 100;

const session = stored('sessionStorage', 'maxtile-session', SESSION);

/** @type {Work | null} The work of the present entry. */
let entered = null;
let previous = ''; // the link of the entry before it
let isTravelling = false; // the entry has changed, and the state has yet to follow
let recentWrites = 0;
let delayedWrite = 0;

/**
 * Work with a mistake in it has no link, and leaves the address as it was.
 * @param {'pushState' | 'replaceState'} method
 * @param {Work} work
 */
function write(method, work) {
  const hash = work.brokenLink || mistakes(work).length === 0 ? hashOf(work) : null;
  const results = state.results.filter(({ key }) => key === keyOf(work.board));
  ifPossible(() => history[method](wrap({ work, results, previous }, ENTRY), '', hash));
  recentWrites++;
  setTimeout(() => recentWrites--, BURST.ms);
}

/**
 * Whether Back should return to `old` once `work` has replaced it.
 * @param {Work} old
 * @param {Work} work
 */
function deservesEntry(old, work) {
  if (old === work || [previous, hashOf(work)].includes(hashOf(old))) return false;
  if (old.brokenLink) return true;
  const { results, search } = state;
  const isSolved = resultFor(results, old) || (search && sameQuestion(search, old));
  return isSolved && (work.brokenLink || !sameQuestion(old, work));
}

react(({ work, results }) => [work, results], () => {
  const { work, search } = state;
  clearTimeout(delayedWrite);
  if (isTravelling) return;
  // With the work unchanged, it is a search that reports. Only its last report is urgent.
  const canWait = work === entered ? search !== null : recentWrites >= BURST.writes;
  if (entered && deservesEntry(entered, work)) {
    write('replaceState', entered);
    previous = hashOf(entered);
    write('pushState', work);
  } else if (canWait) {
    delayedWrite = setTimeout(write, BURST.pauseMs, 'replaceState', work);
  } else {
    write('replaceState', work);
  }
  entered = work;
});

/** @returns {{ work: Work | null, results: Result[] }} */
function readEntry() {
  const entry = unwrap(history.state, ENTRY);
  previous = entry?.previous ?? '';
  return entry ?? { work: readLink(location.hash), results: [] };
}

addEventListener('popstate', () => {
  const isSameLink = !history.state && location.hash === hashOf(state.work);
  const { work, results } = readEntry();
  clearTimeout(delayedWrite);
  isTravelling = true;
  update({ results: state.results.reduce(withResult, results) }); // the entry's are the older
  if (work && !isSameLink) commit(work);
  isTravelling = false;
  entered = state.work;
  write('replaceState', entered);
});

addEventListener('pagehide', () => {
  const { work, past, future, results, pastedBoards } = state;
  session.write({
    hash: location.hash,
    work,
    past: past.slice(-STORED_STEPS),
    future: future.slice(-STORED_STEPS),
    results: results.slice(-STORED_RESULTS),
    pastedBoards,
  });
});

/** Takes up the address's work, and whatever this tab had before it was reloaded. */
export function restore() {
  const entry = readEntry();
  const work = entry.work ?? state.work;
  const left = session.read();
  session.remove(); // after a crash it would be older than the entry
  update({ work, results: [...entry.results, ...left?.results ?? []].reduce(withResult, []) });
  if (!left) return;
  const { past, future, pastedBoards } = left;
  update({ work: left.work, past, future, pastedBoards });
  if (left.hash !== location.hash) commit(work);
}
