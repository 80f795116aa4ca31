// Plays, pauses and steps through the result's path.

import { isBoard, keyOf } from './board.js';
import { prefersStillness } from './dom.js';
import { load } from './requests.js';
import { shownResult, shownSearch } from './results.js';
import { amend, react, state, update } from './state.js';
import { fetchTimeline } from './timeline.js';

export const LONG_PATH = 10;
const PACE_MS = 750;
const LONG_PATH_PACE_MS = 420;

/** The path to show. Those that a running search finds change too often to be worth fetching. */
export function shownPath() {
  const path = shownResult(state)?.solution.path;
  const search = shownSearch(state);
  return search && path !== search.earlierPath ? undefined : path;
}

export function pathLength() {
  return shownPath()?.length ?? 0;
}

/** Shows the path from its start, and plays it unless the user prefers no motion. */
export function showSolution() {
  amend({ mode: 'watch' });
  update({ played: 0, running: !prefersStillness() });
}

/** @param {number} played is shown once the timeline has arrived */
export function seek(played) {
  update({ running: false, played: Math.min(Math.max(played, 0), pathLength()) });
}

export function toggleRunning() {
  if (state.running) update({ running: false });
  else if (state.played === pathLength()) update({ running: true, played: 0 });
  else update({ running: true, played: state.played + 1 });
}

load(({ work }) => [keyOf(work.board), shownPath()], async (signal) => {
  const { board } = state.work;
  const path = shownPath();
  update({ timeline: null, played: 0, running: false });
  if (!path || !isBoard(board)) return;
  const timeline = await fetchTimeline(board, path, signal);
  if (!signal.aborted) update({ timeline });
});

react(({ work, timeline, played, running }) => [work.mode, timeline, played, running], (signal) => {
  if (!state.running) return;
  if (state.work.mode !== 'watch' || state.played === pathLength()) {
    update({ running: false });
  } else if (state.timeline) {
    const pace = pathLength() > LONG_PATH ? LONG_PATH_PACE_MS : PACE_MS;
    setTimeout(() => signal.aborted || update({ played: state.played + 1 }), pace);
  }
});
