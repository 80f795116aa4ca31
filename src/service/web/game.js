// The user's own moves, which the server plays, and what it says of their prospects.

import { replay, solve } from './api.js';
import { isBoard, sameBoard } from './board.js';
import { words } from './language.js';
import { requestMembers } from './options.js';
import { showSolution } from './playback.js';
import { hintsOf, movesLeft, movesMade } from './prospects.js';
import { load, report } from './requests.js';
import { checkedBoard, keepResult } from './search.js';
import { commit, react, state, undo, update } from './state.js';
import { mistakes, resultFor } from './work.js';

/** @import { Direction, Solution, Step } from './api.js' */
/** @import { Draft } from './board.js' */

/** @type {WeakMap<object, Step>} The move that led to each board, for sliding its tiles. */
export const arrivals = new WeakMap();

/** @type {(() => void | Promise<void>)[]} Turns wait for the one before, however fast keys come. */
let queue = [];
let isBusy = false;
let turn = new AbortController();

/** @param {() => void | Promise<void>} action */
async function enqueue(action) {
  if (state.waiting > 0) return;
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
    const { work, past } = state;
    if (work.game && sameBoard(past.at(-1)?.board, work.board)) undo();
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

// Nobody expects the keys that they pressed at a silent server to be played when it wakes.
react(({ waiting }) => [waiting > 0], () => {
  if (state.waiting > 0) queue = [];
});

/**
 * Solves for the game, if one is on. An answer is of use once its tile is proven, although the
 * search may go on for a shorter path.
 * @param {Draft} board
 * @param {object} members
 * @param {AbortSignal} signal
 * @param {(solution: Solution, finished: boolean) => void} use
 */
async function solveForGame(board, members, signal, use) {
  if (state.work.mode !== 'play' || mistakes(state.work).length > 0 || !isBoard(board)) return;
  use(await solve(board, members, signal, (progress) => {
    if (progress.status === 'optimal') use(progress, false);
  }), true);
}

load(({ work }) => [work.mode === 'play', work.board, work.options], async (signal) => {
  const { board, options, result } = state.work;
  update({ goal: result?.finished ? resultFor(result, options) : null });
  if (state.goal) return;
  await solveForGame(board, requestMembers(options), signal,
    (solution, finished) => update({ goal: { options, solution, finished } }));
});

// Also with hints off, since this is how a game with no gain left in it comes to an end.
load(({ work }) => [work.mode === 'play', work.board, work.options, work.game], async (signal) => {
  const { board, options, game } = state.work;
  update({ outlook: null });
  if (movesLeft(state) <= 0) return;
  const members = { ...requestMembers(options, movesMade(state)), first_moves: true };
  await solveForGame(game?.board ?? board, members, signal, (outlook) => update({ outlook }));
});
