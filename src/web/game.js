// The user's own moves, which the server plays, and what it says of their prospects.

import { replay, solve } from './api.js';
import { isBoard } from './board.js';
import { words } from './language.js';
import { requestMembers } from './options.js';
import { showSolution } from './playback.js';
import { hintsOf, movesLeft, movesMade } from './prospects.js';
import { load, report } from './requests.js';
import { checkedBoard, keepResult } from './search.js';
import { commit, react, state, undo, update } from './state.js';
import { mistakes, resultFor } from './work.js';

/** @import { Board, Direction, Step } from './api.js' */

/** @type {WeakMap<object, Step>} The move that led to each board, for sliding its tiles. */
export const arrivals = new WeakMap();

/** @type {(() => void | Promise<void>)[]} Turns wait for the one before, however fast keys come. */
let queue = [];
let isBusy = false;
let turn = new AbortController();

/** @param {() => void | Promise<void>} action */
async function enqueue(action) {
  if (isBusy && state.waiting > 0) return;
  queue.push(action);
  if (isBusy) return;
  isBusy = true;
  while (queue.length > 0) await queue.shift()?.();
  isBusy = false;
}

/** @param {Direction} direction */
async function play(direction) {
  const board = checkedBoard();
  if (!board) return;
  if (movesLeft(state) <= 0) {
    update({ remark: () => words.endings.outOfMoves });
    return;
  }
  const { game } = state.work;
  const hint = hintsOf(state)[direction];
  turn = new AbortController();
  try {
    const [step] = await replay(game ?? { board, score: 0 }, [direction], turn.signal);
    if (!step.changed) {
      update({ failure: null, remark: () => words.blocked(words.directions[direction]) });
      return;
    }
    arrivals.set(step.board, step);
    commit({ game: {
      board: step.board,
      score: step.score,
      path: [...game?.path ?? [], direction],
      plan: hint ? { ...hint, path: hint.path.slice(1) } : null,
    } });
  } catch (error) {
    queue = [];
    report(error, () => move(direction));
  }
}

/** @param {Direction} direction */
export function move(direction) {
  enqueue(() => play(direction));
}

/** Undoes in turn with the moves, and stops at the start of the game. */
export function takeBack() {
  enqueue(() => {
    const last = state.past.at(-1);
    if (state.work.game && String(last?.board) === String(state.work.board)) undo();
  });
}

export function restart() {
  turn.abort();
  commit({ game: null });
}

export function showGoal() {
  if (!state.goal) return;
  keepResult(state.goal);
  showSolution();
}

// A move on its way is for the game as it was. Its failure drops the turns behind it.
react(({ work }) => [work.board, work.mode, work.game, work.options], () => turn.abort());

react(({ waiting }) => [waiting > 0], () => {
  if (state.waiting > 0) queue = [];
});

/** @returns {Board | null} the game's first board, while one can be played */
function startOfGame() {
  const { work } = state;
  const canPlay = work.mode === 'play' && mistakes(work).length === 0;
  return canPlay && isBoard(work.board) ? work.board : null;
}

load(({ work }) => [work.mode === 'play', work.board, work.options], async (signal) => {
  const board = startOfGame();
  const { options } = state.work;
  const known = resultFor(state.work.result, options);
  update({ goal: known?.finished ? known : null });
  if (!board || state.goal) return;
  const solution = await solve(board, requestMembers(options), signal, (progress) => {
    if (progress.status === 'optimal') update({ goal: { options, solution: progress, finished: false } });
  });
  update({ goal: { options, solution, finished: true } });
});

// Also with hints off, since this is how a game with no gain left in it comes to an end.
load(({ work }) => [work.mode === 'play', work.board, work.options, work.game], async (signal) => {
  const board = startOfGame();
  const { options, game } = state.work;
  update({ outlook: null });
  if (!board || movesLeft(state) <= 0) return;
  const members = { ...requestMembers(options, movesMade(state)), first_moves: true };
  update({ outlook: await solve(game?.board ?? board, members, signal) });
});
