// Play mode's game. The server plays each move, and searches for the best result and the hints.

import { replay, solve } from './api.js';
import { isBoard, sameBoard } from './board.js';
import { words } from './language.js';
import { requestMembers, sameOptions } from './options.js';
import { showSolution } from './playback.js';
import { hintsOf, movesLeft, movesMade } from './prospects.js';
import { load, report } from './requests.js';
import { answers, combined, resultFor } from './results.js';
import { checkedBoard, resultOf, revealGoal } from './search.js';
import { commit, react, state, update } from './state.js';
import { mistakes } from './work.js';

/** @import { Direction, Solution, Step } from './api.js' */
/** @import { Draft } from './board.js' */

/** @type {WeakMap<object, Step>} The move that led to each board, for sliding its tiles. */
export const arrivals = new WeakMap();

/** @type {(() => void | Promise<void>)[]} Each turn waits for the one before it. */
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

/** Returns the game to where it was one move ago, whatever else has changed since. */
async function takeBackMove() {
  const { work: { board, game }, past } = state;
  if (!game || !isBoard(board)) return;
  const path = game.path.slice(0, -1);
  // The undo history usually has that position, with its plan. After Back or a reload it may not.
  const earlier = past.findLast((step) =>
    sameBoard(step.board, board) && String(step.game?.path) === String(path))?.game;
  if (earlier || path.length === 0) {
    commit({ game: earlier ?? null });
    return;
  }
  turn = new AbortController();
  try {
    const last = (await replay({ board, score: 0 }, path, turn.signal))[path.length - 1];
    commit({ game: { board: last.board, score: last.score, path, plan: null } });
  } catch (error) {
    queue = [];
    report(error, takeBack);
  }
}

export function takeBack() {
  enqueue(takeBackMove);
}

export function restart() {
  turn.abort();
  commit({ game: null });
}

export function showGoal() {
  revealGoal();
  showSolution();
}

// A move that is still being fetched no longer fits once the game changes. Aborting it also drops
// the turns that wait behind it.
react(({ work }) => [work.board, work.mode, work.game, work.options], () => turn.abort());

// Keys pressed while the server hangs must not be played in a rush when it answers.
react(({ waiting }) => [waiting > 0], () => {
  if (state.waiting > 0) queue = [];
});

/**
 * Solves a board if the page is in Play mode. `use` is called as soon as the tile is proven, and
 * again with each shorter path that the search goes on to find.
 * @param {Draft} board
 * @param {object} members
 * @param {AbortSignal} signal
 * @param {(solution: Solution, isLast: boolean) => void} use
 */
async function solveForGame(board, members, signal, use) {
  if (state.work.mode !== 'play' || mistakes(state.work).length > 0 || !isBoard(board)) return;
  use(await solve(board, members, signal, (progress) => {
    if (progress.status === 'optimal') use(progress, false);
  }), true);
}

/** The best that Solve or an earlier game has found for this board and budget. */
function knownGoal() {
  const { goal, results, work } = state;
  const solved = resultFor(results, work);
  if (!goal || !answers(goal, work)) return solved;
  return solved ? combined(solved, goal) : goal;
}

load(({ work }) => [work.mode === 'play', work.board, work.options], async (signal) => {
  const { work } = state;
  if (work.mode !== 'play') return;
  const known = knownGoal();
  const isSearchedOut = known?.ending === 'finished' && sameOptions(known.options, work.options);
  const isEnough = isSearchedOut || known?.solution.status === 'optimal';
  update({ goal: isEnough ? known : null });
  if (isEnough) return;
  await solveForGame(work.board, requestMembers(work.options), signal, (solution, isLast) => {
    const fresh = resultOf(work, solution, isLast);
    update({ goal: known ? combined(known, fresh) : fresh });
  });
});

// This runs with hints off too, since it also tells when no move is left.
load(({ work }) => [work.mode === 'play', work.board, work.options, work.game], async (signal) => {
  const { board, options, game } = state.work;
  update({ outlook: null });
  if (movesLeft(state) <= 0) return;
  const members = { ...requestMembers(options, movesMade(state)), first_moves: true };
  await solveForGame(game?.board ?? board, members, signal, (outlook) => update({ outlook }));
});
