// A board on the screen: its cells, and the size at which they fit the space for it.

import { button, create, dim, find, prefersStillness } from './dom.js';
import { draw, state, update } from './state.js';
import { paintTile } from './tile.js';

/** @import { Draft } from './board.js' */

// Sides of a cell, in CSS pixels.
const UNLABELLED = 13; // below this a tile is only its colour
const CRAMPED = 28; // below this four digits are not legible
const ZOOMED = 44;
const LARGEST = 120;

const RIM = 0.08; // the board's padding on both sides together, in cells; see board.css

const space = find('#space', HTMLElement);
const zoom = button('#zoom', () => canZoom() && update({ zoomed: !state.zoomed }));

new ResizeObserver(([{ contentRect }]) => {
  update({ space: { width: contentRect.width, height: contentRect.height } });
}).observe(space);

/** The side of a cell at which the whole board shows. */
function fittingSide() {
  const { work: { board }, space: { width, height } } = state;
  const side = Math.min((width - 1) / (board[0].length + RIM), (height - 1) / (board.length + RIM));
  return Math.max(1, Math.min(LARGEST, Math.floor(side)));
}

function canZoom() {
  return fittingSide() < ZOOMED;
}

export function isZoomed() {
  return state.zoomed && canZoom();
}

export function cellSide() {
  return isZoomed() ? ZOOMED : fittingSide();
}

draw(() => [cellSide(), isZoomed()], () => {
  space.style.setProperty('--cell', `${cellSide()}px`);
  space.classList.toggle('zoomed', isZoomed());
  space.classList.toggle('unlabelled', cellSide() < UNLABELLED);
  zoom.setAttribute('aria-pressed', String(isZoomed()));
  dim(zoom, !canZoom());
});

/**
 * Each cell holds a tile, which is only for the eye, and a companion, which a screen reader reads:
 * an input in the editor, and hidden text in the viewer.
 * @template {HTMLElement} [Companion=HTMLElement]
 */
export class Grid {
  /** @type {{ tile: HTMLElement, companion: Companion }[][]} */
  cells = [];
  /** @type {Draft} */
  #painted = [];
  #digits = 0;
  #cellRole;
  #createCompanion;

  /**
   * @param {string} selector
   * @param {string} cellRole
   * @param {(row: number, column: number) => Companion} createCompanion
   */
  constructor(selector, cellRole, createCompanion) {
    this.frame = find(selector, HTMLElement);
    this.#cellRole = cellRole;
    this.#createCompanion = createCompanion;
  }

  /** @param {Draft} board */
  paint(board) {
    const side = cellSide();
    const digits = side < CRAMPED ? 3 : side < ZOOMED ? 4 : 6;
    const fits = board.length === this.cells.length && board[0].length === this.cells[0].length;
    if (!fits) this.#build(board);
    const before = fits && digits === this.#digits ? this.#painted : [];
    this.forEach(({ tile }, row, column) => {
      if (board[row][column] !== before[row]?.[column]) paintTile(tile, board[row][column], digits);
    });
    this.#painted = board;
    this.#digits = digits;
  }

  /**
   * @param {(cell: { tile: HTMLElement, companion: Companion }, row: number, column: number)
   *   => void} visit
   */
  forEach(visit) {
    this.cells.forEach((line, row) => line.forEach((cell, column) => visit(cell, row, column)));
  }

  /**
   * Scrolls a zoomed board to centre these cells. If they do not all fit, the first stays in view.
   * @param {number[][]} places rows and columns
   * @param {boolean} smoothly
   */
  follow(places, smoothly) {
    const side = cellSide();
    /** @type {(axis: number, view: number) => number} */
    const offset = (axis, view) => {
      const centres = places.map((place) => (place[axis] + 0.5) * side);
      const middle = (Math.min(...centres) + Math.max(...centres)) / 2;
      const reach = view / 2 - side;
      return Math.min(Math.max(middle, centres[0] - reach), centres[0] + reach) - view / 2;
    };
    this.frame.scrollTo({
      top: offset(0, this.frame.clientHeight),
      left: offset(1, this.frame.clientWidth),
      behavior: smoothly && !prefersStillness() ? 'smooth' : 'instant',
    });
  }

  /** @param {Draft} board */
  #build(board) {
    this.cells = board.map((line, row) => line.map((_, column) => ({
      tile: create('span', { class: 'tile', 'aria-hidden': 'true' }),
      companion: this.#createCompanion(row, column),
    })));
    find('.board', HTMLElement, this.frame).replaceChildren(...this.cells.map((line) => create(
      'div', { role: 'row' }, ...line.map(({ tile, companion }) => create(
        'div', { class: 'cell', role: this.#cellRole }, tile, companion)))));
  }
}
