// The board in Solution and Play modes. Its tiles slide as the server's replay says they did.

import { largestTile } from './board.js';
import { announce, create, prefersStillness, write } from './dom.js';
import { arrivals } from './game.js';
import { cellSide, Grid, isZoomed } from './grid.js';
import { words } from './language.js';
import { budgetOf } from './options.js';
import { pathLength, shownPath } from './playback.js';
import { draw, state } from './state.js';
import { cellNumber, placeOfLargest } from './timeline.js';

/** @import { Journey, Step } from './api.js' */
/** @import { Draft } from './board.js' */
/** @typedef {{ board: Draft, score: number, step?: Step, marked?: Set<number> }} Frame */

const SLIDE = { duration: 180, easing: 'cubic-bezier(0.3, 0, 0.2, 1)' };
const POP = { duration: 160, easing: 'ease-out' };
const MOST_ANIMATED_TILES = 600; // with more, the animation stutters, so only marked tiles slide

const grid = new Grid('#viewer', 'cell', () => create('span', { class: 'unseen' }));

/** @type {Frame | null} */
let shown = null;
/** @type {Animation[]} */
let animations = [];

/** @returns {Frame} */
function presentFrame() {
  const { work: { mode, board, game }, timeline, played } = state;
  const start = { board, score: 0 };
  if (mode === 'play') return game ? { ...game, step: arrivals.get(game.board) } : start;
  return timeline?.[played] ?? start;
}

/** @param {Frame} frame */
function paint({ board, marked }) {
  for (const animation of animations) animation.cancel();
  animations = [];
  grid.paint(board);
  grid.frame.classList.toggle('explains', Boolean(marked));
  grid.forEach(({ tile, companion }, row, column) => {
    const value = board[row][column];
    const isMarked = value !== 0 && Boolean(marked?.has(cellNumber([row, column])));
    const text = isMarked ? `${value} ${words.marked}` : String(value || words.empty);
    tile.classList.toggle('marked', isMarked);
    if (companion.textContent !== text) companion.textContent = text;
  });
}

/** @param {number[]} place */
function tileAt([row, column]) {
  return grid.cells[row][column].tile;
}

/**
 * Paints the frame before a step, and slides its tiles.
 * @param {Frame} before
 * @param {Step} step
 * @param {KeyframeAnimationOptions} options
 * @returns {Journey[]} those of the tiles that slide
 */
function slide(before, step, options) {
  const side = cellSide();
  const moving = step.tiles.filter(({ from, to }) => cellNumber(from) !== cellNumber(to));
  const few = moving.length <= MOST_ANIMATED_TILES
    ? moving
    : moving.filter(({ from }) => before.marked?.has(cellNumber(from)));
  const journeys = prefersStillness() || few.length > MOST_ANIMATED_TILES ? [] : few;
  paint(before);
  animations = journeys.map(({ from, to }) => tileAt(from).animate({
    transform: ['none', `translate(${(to[1] - from[1]) * side}px, ${(to[0] - from[0]) * side}px)`],
  }, { ...SLIDE, ...options }));
  return journeys;
}

/**
 * @param {Frame} before
 * @param {Frame} after
 * @param {Step} step
 */
function showMove(before, after, step) {
  const journeys = slide(before, step, { fill: 'forwards' });
  const [first] = animations;
  if (!first) {
    paint(after);
    return;
  }
  first.onfinish = () => {
    if (animations[0] !== first) return;
    paint(after);
    const merges = new Set(journeys.filter(({ merged }) => merged).map(({ to }) => tileAt(to)));
    animations = [...merges].map((tile) => tile.animate({ scale: [1, 1.12, 1] }, POP));
  };
}

/**
 * The cells to keep in view: the marked tiles, largest first, or else the largest tile.
 * @param {Frame} frame
 */
function placesToFollow({ board, marked }) {
  if (!marked) return [placeOfLargest(board)];
  return board.flatMap((line, row) => line.map((_, column) => [row, column]))
    .filter((place) => marked.has(cellNumber(place)))
    .sort((a, b) => Number(board[b[0]][b[1]]) - Number(board[a[0]][a[1]]));
}

draw(({ work }) => [work.mode, presentFrame().board, presentFrame().marked, cellSide()], () => {
  const last = shown;
  shown = state.work.mode === 'edit' ? null : presentFrame();
  if (!shown) return;
  if (last && shown.step?.before === last.board) showMove(last, shown, shown.step);
  else if (last?.step?.before === shown.board) slide(shown, last.step, { direction: 'reverse' });
  else paint(shown);
  if (isZoomed()) grid.follow(placesToFollow(shown), animations.length > 0);
});

/** The moves that have led to the board on the screen. */
function movesShown() {
  const { work: { mode, game }, timeline, played } = state;
  return (mode === 'play' ? game?.path : timeline && shownPath()?.slice(0, played)) ?? [];
}

/** The position in a sentence, for a screen reader. */
export function describePosition() {
  const moves = movesShown();
  const last = moves.at(-1);
  if (!last) return words.atStart;
  return words.afterMove(moves.length, words.directions[last], largestTile(presentFrame().board));
}

draw(({ work }) => [work.mode, work.options, presentFrame().board, pathLength()], () => {
  const { board, score } = presentFrame();
  const made = movesShown().length;
  const allowed = state.work.mode === 'play' ? budgetOf(state.work.options) : pathLength();
  const hasTotal = Number.isFinite(allowed) && allowed > 0 && made <= allowed;
  write('#tally-moves', hasTotal ? `${made} / ${allowed}` : String(made));
  write('#tally-largest', String(largestTile(board)));
  write('#tally-score', String(score));
});

draw(({ work }) => [work.game], () => {
  if (state.work.mode === 'play') announce(describePosition());
});
