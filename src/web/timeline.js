// The positions along a path, fetched from /replay a stretch at a time as they are wanted.

import { replay } from './api.js';

/** @import { Board, Direction, Position, Step } from './api.js' */

// Cells × moves in one request. The server takes 250,000, but such a reply is megabytes long.
const STRETCH = 40_000;

export class Timeline {
  /** @type {Step[]} */
  steps = [];

  /**
   * @param {Board} board
   * @param {Direction[]} path
   */
  constructor(board, path) {
    this.start = { board, score: 0 };
    this.path = path;
  }

  /**
   * @param {number} played how many moves in; they must be loaded
   * @returns {Position | Step}
   */
  at(played) {
    return played === 0 ? this.start : this.steps[played - 1];
  }

  /**
   * One call at a time: abort the last before the next.
   * @param {number} played
   * @param {AbortSignal} signal
   */
  async loadUpTo(played, signal) {
    const moves = Math.floor(STRETCH / this.start.board.flat().length);
    while (this.steps.length < played) {
      const loaded = this.steps.length;
      const stretch = this.path.slice(loaded, loaded + moves);
      this.steps.push(...await replay(this.at(loaded), stretch, signal));
    }
  }
}
