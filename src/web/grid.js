// A board on the screen: its cells, and the size at which they fit.

import { button, create, find } from './dom.js';
import { paintTile } from './tile.js';

/** @import { Draft } from './api.js' */

// Sides of a cell, in CSS pixels.
const SMALLEST = 16; // below this the board scrolls
const CRAMPED = 28; // below this four digits are not legible, and zoom is offered
const ZOOMED = 44;
const LARGEST = 116;

const MAX_HEIGHT = 500;
const HEIGHT_OF_CONTROLS = 320;
const RIM = 0.08; // of a cell: the board's padding on both sides, as in board.css

/** @type {Grid[]} */
const grids = [];
let zoomed = false;

const zoom = button('#zoom', () => {
  zoomed = !zoomed;
  zoom.setAttribute('aria-pressed', String(zoomed));
  fitGrids();
});

export function fitGrids() {
  for (const grid of grids) grid.fit();
}

addEventListener('resize', fitGrids);

/**
 * Each cell holds a tile for the eye, and a companion that stands for it to a screen reader.
 * @template {HTMLElement} [Companion=HTMLElement]
 */
export class Grid {
  /** @type {{ tile: HTMLElement, companion: Companion }[][]} */
  cells = [];
  /** @type {Draft} */
  #painted = [];
  /** Of a cell, in CSS pixels. */
  side = 0;
  #room = 0;
  #board;
  #cellRole;
  #createCompanion;

  /**
   * @param {string} selector
   * @param {string} cellRole
   * @param {(row: number, column: number) => Companion} createCompanion
   */
  constructor(selector, cellRole, createCompanion) {
    this.frame = find(selector, HTMLElement);
    this.#board = find('.board', HTMLElement, this.frame);
    this.#cellRole = cellRole;
    this.#createCompanion = createCompanion;
    grids.push(this);
  }

  /** @param {Draft} board */
  paint(board) {
    const before = this.#painted;
    this.#painted = board;
    if (board.length !== before.length || board[0].length !== before[0].length) {
      this.#build();
      return;
    }
    this.forEach(({ tile }, row, column) => {
      const value = board[row][column];
      if (value !== before[row][column]) paintTile(tile, value, this.#room);
    });
  }

  /**
   * @param {(cell: { tile: HTMLElement, companion: Companion }, row: number, column: number)
   *   => void} visit
   */
  forEach(visit) {
    this.cells.forEach((line, row) => line.forEach((cell, column) => visit(cell, row, column)));
  }

  fit() {
    const width = this.frame.offsetWidth;
    if (width === 0 || this.cells.length === 0) return;
    const byWidth = Math.floor(width / (this.cells[0].length + RIM));
    const spare = Math.max(innerHeight - HEIGHT_OF_CONTROLS, innerHeight / 2);
    const height = Math.min(MAX_HEIGHT, spare);
    const byHeight = Math.max(CRAMPED, Math.floor(height / this.cells.length));
    const fitting = Math.max(SMALLEST, Math.min(byWidth, byHeight, LARGEST));

    zoom.hidden = fitting > CRAMPED;
    const side = zoomed && !zoom.hidden ? ZOOMED : fitting;
    this.side = side;
    this.#board.style.setProperty('--cell', `${side}px`);
    this.frame.classList.toggle('scrolls', side > byWidth || side * this.cells.length > innerHeight);
    this.#setRoom(side < CRAMPED ? 3 : side < ZOOMED ? 4 : 6);
  }

  /** @param {number} room how many digits a tile can show */
  #setRoom(room) {
    if (room === this.#room) return;
    this.#room = room;
    this.forEach(({ tile }, row, column) => paintTile(tile, this.#painted[row][column], room));
  }

  #build() {
    this.cells = this.#painted.map((line, row) => line.map((_, column) => ({
      tile: create('span', { class: 'tile', 'aria-hidden': 'true' }),
      companion: this.#createCompanion(row, column),
    })));
    this.#board.replaceChildren(...this.cells.map((line) => create(
      'div', { role: 'row' }, ...line.map(({ tile, companion }) => create(
        'div', { class: 'cell', role: this.#cellRole }, tile, companion)))));
    this.#room = 0;
    this.fit();
  }
}
