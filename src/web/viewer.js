// The board that is watched or played. Tiles travel as the server's replay says they did.

import { create, find, prefersStillness } from './dom.js';
import { Grid } from './grid.js';
import { inEachLanguage, words } from './language.js';
import { largestTile } from './tile.js';

/** @import { Board, Journey, Position, Step } from './api.js' */

const SLIDE = { duration: 180, easing: 'cubic-bezier(0.3, 0, 0.2, 1)' };
const POP = { duration: 160, easing: 'ease-out' };
const MOST_ANIMATED_TILES = 1200; // more than this stutter, so the board just changes

const grid = new Grid('#viewer', 'cell', () => create('span', { class: 'unseen' }));

/** @type {Board} */
let board = [];
let goal = 0;
/** @type {Animation[]} */
let animations = [];

export const frame = grid.frame;

inEachLanguage(describeCells);

function describeCells() {
  grid.forEach(({ companion }, row, column) => {
    const text = String(board[row][column] || words.empty);
    if (companion.textContent !== text) companion.textContent = text;
  });
}

/** @param {Board} next */
function paint(next) {
  for (const animation of animations) animation.cancel();
  animations = [];
  board = next;
  grid.paint(board);
  grid.forEach(({ tile }, row, column) => {
    tile.classList.toggle('goal', goal > 0 && board[row][column] === goal);
  });
  describeCells();
}

/** @param {number[]} place */
function tileAt([row, column]) {
  return grid.cells[row][column].tile;
}

/** @param {Step} step */
function travellers(step) {
  const moving = step.tiles.filter(({ from, to }) => from[0] !== to[0] || from[1] !== to[1]);
  return prefersStillness() || moving.length > MOST_ANIMATED_TILES ? [] : moving;
}

/**
 * @param {Journey[]} journeys
 * @param {KeyframeAnimationOptions} options
 */
function slide(journeys, options) {
  const side = grid.side;
  animations = journeys.map(({ from, to }) => tileAt(from).animate({
    transform: ['none', `translate(${(to[1] - from[1]) * side}px, ${(to[0] - from[0]) * side}px)`],
  }, { ...SLIDE, ...options }));
}

/** @param {Journey[]} journeys */
function popMerged(journeys) {
  const tiles = new Set(journeys.filter(({ merged }) => merged).map(({ to }) => tileAt(to)));
  animations = [...tiles].map((tile) => tile.animate({ scale: [1, 1.12, 1] }, POP));
}

/** @param {number} tile is ringed wherever it stands, from the next board on; 0 for none */
export function setGoal(tile) {
  goal = tile;
}

/** @param {Position} position */
export function showPosition(position) {
  paint(position.board);
}

/**
 * @param {Position} before
 * @param {Step} step
 */
export function showMove(before, step) {
  const journeys = travellers(step);
  if (journeys.length === 0) {
    paint(step.board);
    return;
  }
  paint(before.board);
  slide(journeys, { fill: 'forwards' });
  const [first] = animations;
  first.onfinish = () => {
    if (animations[0] !== first) return;
    paint(step.board);
    popMerged(journeys);
  };
}

/**
 * @param {Position} before
 * @param {Step} step
 */
export function showMoveUndone(before, step) {
  paint(before.board);
  slide(travellers(step), { direction: 'reverse' });
}

/**
 * @param {Position} position
 * @param {number} played
 * @param {number} total may be infinite
 */
export function showTally(position, played, total) {
  const moves = Number.isFinite(total) ? `${played} / ${total}` : String(played);
  find('#tally-moves', HTMLElement).textContent = moves;
  find('#tally-largest', HTMLElement).textContent = String(largestTile(position.board));
  find('#tally-score', HTMLElement).textContent = String(position.score);
}

/**
 * @param {Position | Step} position
 * @param {number} played
 */
export function describePosition(position, played) {
  if (!('move' in position)) return words.atStart;
  return words.afterMove(played, words.directions[position.move], largestTile(position.board));
}
