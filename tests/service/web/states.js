// The page's states, each reached from a fresh page.

import {
  cell, click, expectShown, holdRequests, openBoard, pasteInDialog, playMoves, seededBoard,
  solve, startPlaying,
} from './actions.js';
import { scriptSearches, solution } from './servers.js';

export const states = {
  async edit(page) {
    await cell(page, 1, 1).focus();
  },
  async solution(page) {
    await page.selectOption('#example', 'wide');
    await solve(page);
    await click(page, '#step-forward');
    await expectShown(page, '#viewer .marked');
  },
  async solving(page) {
    const server = await scriptSearches(page);
    await openBoard(page, seededBoard(5, 3), 'moves=26&time=60');
    await click(page, '#solve');
    await server.progress(solution(64, 17, 128, 12, 25));
    await expectShown(page, '#solving');
  },
  async unproven(page) {
    const server = await scriptSearches(page);
    await openBoard(page, seededBoard(5, 3), 'moves=26');
    await click(page, '#solve');
    await server.finish(solution(64, 17, 128, 2, 11_000));
    await expectShown(page, '#viewer .marked');
  },
  async play(page) {
    await startPlaying(page);
    await expectShown(page, '#pad:not(:has(.slow)) .best');
  },
  async won(page) {
    await openBoard(page, [[2, 2], [0, 4]]);
    await solve(page);
    await click(page, '[name=budget][value="10"]');
    await startPlaying(page);
    await playMoves(page, 'Right', 'Up');
    await expectShown(page, '#status[data-tone=success]');
  },
  async lost(page) {
    await startPlaying(page);
    await playMoves(page, 'Left', 'Right', 'Left', 'Right', 'Left');
    await expectShown(page, '#see-how');
  },
  async mistakes(page) {
    await cell(page, 1, 2).fill('3');
    await cell(page, 3, 0).fill('six');
    await page.fill('#other-budget', '-1');
    await click(page, '#solve');
  },
  async link(page) {
    await page.goto('/#board=2-2-2-2.4-4-4-4.8-8');
    await expectShown(page, '#retry');
  },
  async paste(page) {
    await pasteInDialog(page, '3\n2 2 2\n4 4\n8 8 8');
    await expectShown(page, '#paste-problem:not(:empty)');
  },
  async notes(page) {
    await pasteInDialog(page, 'N = 4\n3\n8 8 0\n2 0 0\n0 4 0\n\n2\n2 2\n4 0');
    await expectShown(page, '#next-board');
  },
  async shades(page) {
    const row = (first) => Array.from({ length: 6 }, (_, index) => 2 ** (first + index));
    await openBoard(page, [0, 6, 12, 18, 41].map(row));
    await click(page, '#copy-judge');
    await expectShown(page, '#copied');
  },
  async waiting(page) {
    await holdRequests(page, '**/solve');
    await startPlaying(page);
    await expectShown(page, '#status[data-tone=waiting]');
  },
};

/** Slow to reach, and nothing new to axe. */
export const largeStates = {
  async hints(page) {
    await page.selectOption('#example', 'large');
    await states.play(page);
  },
  async whole(page) {
    await openBoard(page, seededBoard(64, 1), 'moves=6');
    await solve(page);
    await expectShown(page, '#viewer .marked');
  },
  async zoomed(page) {
    await largeStates.whole(page);
    await click(page, '#zoom');
    await click(page, '#step-forward');
  },
};
