// The page's one state, and the history of the user's work.
//
// Events change the state, through update, amend and commit. Reactions then start or stop whatever
// the new state calls for: requests, timers, the address. Last, the screen is drawn from it.

import { examples } from './examples.js';
import { newWork, revisited } from './work.js';

/** @import { Problem, Solution } from './api.js' */
/** @import { Timeline } from './timeline.js' */
/** @import { Options } from './options.js' */
/** @import { Result, Work } from './work.js' */
/** @typedef {{ options: Options, progress: Solution | null }} Search */

/**
 * @typedef {object} State
 * @property {Work} work
 * @property {Work[]} past what Undo returns to, oldest first
 * @property {Work[]} future what Redo returns to, nearest last
 * @property {string | null} typing the field whose keystrokes make one step of the history
 * @property {boolean} refused whether a mistake in the work has just stopped an action
 * @property {Search | null} search the solve under way
 * @property {Timeline | null} timeline the result's path, played out
 * @property {number} played how many of its moves are shown
 * @property {boolean} running whether it plays by itself
 * @property {Result | null} goal the best that the game's first board allows
 * @property {Solution | null} outlook the best that its present board allows
 * @property {number} waiting how many requests the server is late with
 * @property {{ problem: Problem, retry?: () => void } | null} failure
 * @property {(() => string) | null} remark the response to the last action, in the present language
 * @property {Problem | null} pasteProblem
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
  search: null,
  timeline: null,
  played: 0,
  running: false,
  goal: null,
  outlook: null,
  waiting: 0,
  failure: null,
  remark: null,
  pasteProblem: null,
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
let held = true; // until start, and while the observers run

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
 * Runs whenever a selected value changes. Its signal aborts when they next do.
 * @param {(state: State) => unknown[]} select
 * @param {(signal: AbortSignal) => void} run
 */
export function react(select, run) {
  reactions.push(observer(select, run));
}

/**
 * Runs after the reactions, whenever a selected value or the language changes.
 * @param {(state: State) => unknown[]} select
 * @param {(signal: AbortSignal) => void} run
 */
export function draw(select, run) {
  drawings.push(observer((now) => [now.language, ...select(now)], run));
}

/** Runs the observers, starting over whenever one of them changes the state. */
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
  if (step) update({ work: revisited(step, state.work), past, future, typing: null });
}

export function undo() {
  const { work, past, future } = state;
  revisit(past.at(-1), past.slice(0, -1), [...future, work]);
}

export function redo() {
  const { work, past, future } = state;
  revisit(future.at(-1), [...past, work], future.slice(0, -1));
}
