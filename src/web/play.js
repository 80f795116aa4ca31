// Play mode: the user's own moves, with undo and hints. The server plays each move.

import { Latest, replay, solve } from './api.js';
import { announce, button, dim, find } from './dom.js';
import { listenForKeys, listenForSwipes } from './gestures.js';
import { inEachLanguage, words } from './language.js';
import { notice } from './notice.js';
import { getOptions, markOption } from './options.js';
import { Pad } from './pad.js';
import { largestTile } from './tile.js';
import * as viewer from './viewer.js';

/** @import { Board, Direction, Position, Step } from './api.js' */

const NOTICEABLE_WAIT_MS = 250;

const showHints = find('#show-hints', HTMLInputElement);
const undoButton = button('#undo', undo);
const restartButton = button('#restart', restart);
const pad = new Pad(move);

const listening = new Latest();
const turns = new Latest();
const hinting = new Latest();

/** @type {Position} */
let start = { board: [[0]], score: 0 };
/** @type {Step[]} */
let steps = [];
/** @type {import('./pad.js').Hints | undefined} */
let hints;
let awaitsHints = false;
let queue = Promise.resolve();

showHints.addEventListener('change', refresh);
inEachLanguage(renderControls);

function position() {
  return steps.at(-1) ?? start;
}

function budget() {
  const { max_moves: moves } = getOptions();
  return typeof moves === 'number' ? moves : Infinity;
}

function canMove() {
  return steps.length < budget();
}

function renderControls() {
  const stuck = hints && Object.values(hints).every((outcome) => outcome === null);
  const advice = stuck ? words.stuck : words.playHelp;
  find('#play-help', HTMLElement).textContent = canMove() ? advice : words.outOfMoves;
  dim(undoButton, steps.length === 0);
  dim(restartButton, steps.length === 0);
  pad.render({
    canMove: canMove(),
    showsHints: showHints.checked && canMove(),
    awaitsHints,
    hints,
    largest: largestTile(position().board),
  });
}

/** @param {AbortSignal} signal */
async function fetchHints(signal) {
  const options = { ...getOptions(), first_moves: true };
  if (options.max_moves === '') return; // the number is being typed
  if (typeof options.max_moves === 'number') options.max_moves -= steps.length;
  const timer = setTimeout(() => {
    awaitsHints = true;
    renderControls();
  }, NOTICEABLE_WAIT_MS);
  try {
    hints = (await solve(position().board, options, signal)).first_moves;
  } catch (error) {
    const problem = notice.report(error);
    if (problem) markOption(problem.pointer);
  }
  clearTimeout(timer);
  awaitsHints = false;
  renderControls();
}

/** Brings the tally and the hints up to date with the position and the options. */
export function refresh() {
  const signal = hinting.renew();
  hints = undefined;
  viewer.showTally(position(), steps.length, budget());
  renderControls();
  if (showHints.checked && canMove()) fetchHints(signal);
}

function finishTurn() {
  notice.clear();
  refresh();
  const description = viewer.describePosition(position(), steps.length);
  announce(canMove() ? description : `${description} ${words.outOfMoves}`);
}

/**
 * Turns run in the order given, however fast the keys come. A failure drops those behind it.
 * @param {(signal: AbortSignal) => void | Promise<void>} turn
 */
function enqueue(turn) {
  const signal = turns.signal;
  queue = queue.then(() => (signal.aborted ? undefined : turn(signal))).catch((error) => {
    if (notice.report(error)) turns.renew();
  });
}

/** @param {Direction} direction */
function move(direction) {
  enqueue(async (signal) => {
    if (!canMove()) {
      announce(words.outOfMoves);
      return;
    }
    const [step] = await replay(position(), [direction], signal);
    if (!step.changed) {
      announce(`${words.directions[direction]}: ${words.noChange}`);
      return;
    }
    viewer.showMove(position(), step);
    steps.push(step);
    finishTurn();
  });
}

function undo() {
  enqueue(() => {
    const step = steps.pop();
    if (!step) return;
    viewer.showMoveUndone(position(), step);
    finishTurn();
  });
}

function restart() {
  turns.renew();
  steps = [];
  viewer.showPosition(start);
  finishTurn();
}

/**
 * Starts a game, or carries on with the last one if that began from the same board.
 * @param {Board} board
 */
export function play(board) {
  if (JSON.stringify(board) !== JSON.stringify(start.board)) {
    start = { board, score: 0 };
    steps = [];
  }
  const signal = listening.renew();
  listenForKeys({ move, undo }, signal);
  listenForSwipes(viewer.frame, move, signal);
  viewer.setGoal(0);
  viewer.showPosition(position());
  viewer.frame.focus({ preventScroll: true });
  refresh();
}

export function stop() {
  for (const work of [listening, turns, hinting]) work.renew();
}
