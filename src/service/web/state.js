// The page's one state, and the undo history of the user's work.
//
// The page runs in three steps:
//   1. An event handler changes the state, through update, amend or commit.
//   2. Reactions start or stop whatever the new state calls for: requests, timers, the address.
//   3. Drawings bring the screen in line with the state.
// Each module registers its own reactions and drawings, with react and draw.

import { examples } from './examples.js';
import { USUAL_LONGEST_SECONDS } from './options.js';
import { newWork } from './work.js';

/** @import { Direction, Problem, Solution } from './api.js' */
/** @import { PastedBoard } from './reading.js' */
/** @import { Question, Result } from './results.js' */
/** @import { Timeline } from './timeline.js' */
/** @import { Work } from './work.js' */

/**
 * `progress` is the search's latest report. `earlierPath` is the best known when it started.
 * @typedef {Question & { progress: Solution | null, earlierPath?: Direction[] }} Search
 */

/**
 * @typedef {object} State
 * @property {Work} work
 * @property {Work[]} past what Undo returns to, oldest first
 * @property {Work[]} future what Redo returns to, nearest last
 * @property {string | null} typing the field being typed in, whose keystrokes Undo takes as one
 * @property {boolean} refused whether a mistake in the work has just stopped an action
 * @property {Result[]} results the best known for each board and budget
 * @property {Search | null} search the one that is running
 * @property {Timeline | null} timeline the boards along the shown result's path
 * @property {number} played how many moves of that path have been played
 * @property {boolean} running whether the path plays by itself
 * @property {Result | null} goal the best from the game's first board; kept out of `results`, which
 *   would show the player the answer
 * @property {Solution | null} outlook the best from the game's present board
 * @property {number} longestSeconds the longest time limit that the server allows
 * @property {number} waiting how many requests the server is late with
 * @property {{ problem: Problem, retry?: () => void } | null} failure
 * @property {(() => string) | null} remark the response to the last action; a function, so that it
 *   follows a change of language
 * @property {Problem | null} pasteProblem
 * @property {PastedBoard[]} pastedBoards those of the last paste that held several
 * @property {{ text: string, note: () => string } | null} copied
 * @property {{ width: number, height: number }} space for the board, in CSS pixels
 * @property {boolean} zoomed
 * @property {boolean} showsHints
 * @property {string} language
 */

const LONGEST_HISTORY = 1000;

/** @type {Readonly<State>} */
export let state = {
  work: newWork(examples.warmUp.board),
  past: [],
  future: [],
  typing: null,
  refused: false,
  results: [],
  search: null,
  timeline: null,
  played: 0,
  running: false,
  goal: null,
  outlook: null,
  longestSeconds: USUAL_LONGEST_SECONDS,
  waiting: 0,
  failure: null,
  remark: null,
  pasteProblem: null,
  pastedBoards: [],
  copied: null,
  space: { width: 0, height: 0 },
  zoomed: false,
  showsHints: true,
  language: 'en',
};

/** @type {(() => void)[]} */
const reactions = [];
/** @type {(() => void)[]} */
const drawings = [];
let held = true; // a change runs no observer: before start, and while they are already running

/**
 * @param {(state: State) => unknown[]} select
 * @param {(signal: AbortSignal) => void} run
 */
function observer(select, run) {
  /** @type {unknown[] | undefined} */
  let seen;
  let controller = new AbortController();
  return () => {
    const values = select(state);
    if (seen?.length === values.length && seen.every((value, at) => value === values[at])) return;
    seen = values;
    controller.abort();
    controller = new AbortController();
    run(controller.signal);
  };
}

/**
 * Calls `run` whenever a selected value changes. Its signal aborts at the next such change.
 * @param {(state: State) => unknown[]} select
 * @param {(signal: AbortSignal) => void} run
 */
export function react(select, run) {
  reactions.push(observer(select, run));
}

/**
 * Like react, but after all reactions, whenever a selected value or the language changes.
 * @param {(state: State) => unknown[]} select
 * @param {(signal: AbortSignal) => void} run
 */
export function draw(select, run) {
  drawings.push(observer((now) => [now.language, ...select(now)], run));
}

/** Runs the reactions and drawings, starting over whenever one of them changes the state. */
export function start() {
  held = true;
  try {
    let settled;
    do {
      const before = state;
      settled = [...reactions, ...drawings].every((observe) => {
        observe();
        return state === before;
      });
    } while (!settled);
  } finally {
    held = false;
  }
}

/** @param {Partial<State>} changes */
export function update(changes) {
  state = { ...state, ...changes };
  if (!held) start();
}

/**
 * Changes the work in a way that loses nothing, and so needs no undoing.
 * @param {Partial<Work>} changes
 */
export function amend(changes) {
  update({ work: { ...state.work, ...changes } });
}

/**
 * Changes the work, as a step that can be undone.
 * @param {Partial<Work>} changes
 * @param {string | null} typing names the field, if the change is a keystroke
 */
export function commit(changes, typing = null) {
  const work = { ...state.work, ...changes };
  if (JSON.stringify(work) === JSON.stringify(state.work)) return;
  const continues = typing !== null && typing === state.typing;
  const past = continues ? state.past : [...state.past, state.work].slice(-LONGEST_HISTORY);
  update({ work, past, future: [], typing });
}

/**
 * @param {Work | undefined} step
 * @param {Work[]} past
 * @param {Work[]} future
 */
function revisit(step, past, future) {
  if (step) update({ work: step, past, future, typing: null });
}

export function undo() {
  const { work, past, future } = state;
  revisit(past.at(-1), past.slice(0, -1), [...future, work]);
}

export function redo() {
  const { work, past, future } = state;
  revisit(future.at(-1), [...past, work], future.slice(0, -1));
}
