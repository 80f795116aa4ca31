// Draws the address from the work, and restores the work on Back, Forward, a link or a reload.
// Each entry of the browser's history carries its work, and a solved one is not written over.

import { hashOf, readLink } from './link.js';
import { sameOptions } from './options.js';
import { commit, react, state, update } from './state.js';
import { ifPossible, is, isWork, listOf, shaped, stored, unwrap, wrap } from './storage.js';
import { mistakes, revisited } from './work.js';

/** @import { Work } from './work.js' */

// Browsers refuse more than 100 changes of the address in 10 s, so a burst waits for a pause.
const BURST = { writes: 50, ms: 10_000, pauseMs: 250 };
const STORED_STEPS = 50;

const isEntry = shaped({ work: isWork, previous: is('string') });
const session = stored('sessionStorage', 'maxtile-session', shaped({
  hash: is('string'), work: isWork, past: listOf(isWork), future: listOf(isWork),
}));

/** @type {Work | null} The work of the present entry. */
let drawn = null;
let previous = ''; // the link of the entry before it
let recentWrites = 0;
let delayedWrite = 0;

/**
 * Work with a mistake in it has no link, and leaves the address as it was.
 * @param {'pushState' | 'replaceState'} method
 * @param {Work} work
 */
function write(method, work) {
  const hash = work.brokenLink || mistakes(work).length === 0 ? hashOf(work) : null;
  ifPossible(() => history[method](wrap({ work, previous }), '', hash));
  recentWrites++;
  setTimeout(() => recentWrites--, BURST.ms);
}

/** @param {Work} work */
function deservesEntry(work) {
  const isSolved = work.result && sameOptions(work.result.options, work.options);
  return (isSolved || work.brokenLink) && hashOf(work) !== previous;
}

react(({ work }) => [work], () => {
  const { work } = state;
  clearTimeout(delayedWrite);
  if (drawn && deservesEntry(drawn) && hashOf(drawn) !== hashOf(work)) {
    write('replaceState', drawn);
    previous = hashOf(drawn);
    write('pushState', work);
  } else if (recentWrites < BURST.writes) {
    write('replaceState', work);
  } else {
    delayedWrite = setTimeout(write, BURST.pauseMs, 'replaceState', work);
  }
  drawn = work;
});

/** @returns {Work | null} */
function readEntry() {
  const entry = unwrap(history.state, isEntry);
  previous = entry?.previous ?? '';
  return entry?.work ?? readLink(location.hash);
}

addEventListener('popstate', () => {
  const isSameLink = !history.state && location.hash === hashOf(state.work);
  const work = readEntry();
  clearTimeout(delayedWrite);
  drawn = null;
  if (work && !isSameLink) commit(revisited(work, state.work));
  drawn = state.work;
  write('replaceState', drawn);
});

addEventListener('pagehide', () => {
  const { work, past, future } = state;
  session.write({
    hash: location.hash, work, past: past.slice(-STORED_STEPS), future: future.slice(-STORED_STEPS),
  });
});

/** Takes up the address's work, and the history that this tab had before it was reloaded. */
export function restore() {
  const work = readEntry() ?? state.work;
  const left = session.read();
  session.remove(); // after a crash it would be older than the entry
  update(left ? { work: left.work, past: left.past, future: left.future } : { work });
  if (left && left.hash !== location.hash) commit(work);
}
