// The page's states, each reached from a fresh page, and the screens on which they are checked.

import {
  cell, chooseUnprovableSearch, holdRequests, openBoard, pasteInDialog, solve, startPlaying,
} from './actions.js';
import { DESKTOP, PHONE } from './browser.js';

export const screens = {
  'desktop-light-en': { ...DESKTOP, colorScheme: 'light', locale: 'en-US' },
  'phone-dark-ko': { ...PHONE, colorScheme: 'dark', locale: 'ko-KR' },
};

export const states = {
  async edit(page) {
    await cell(page, 1, 1).focus();
  },
  async solution(page) {
    await solve(page);
    await page.click('#step-forward');
    await page.waitForSelector('#path [aria-current]');
  },
  async play(page) {
    await startPlaying(page);
    await page.waitForSelector('#pad .best');
  },
  async error(page) {
    await cell(page, 1, 2).fill('3');
    await page.click('#solve');
    await page.waitForSelector('#editor [aria-invalid]');
  },
  async paste(page) {
    await pasteInDialog(page, '3\n2 2 2\n4 six 4\n8 8 8');
    await page.waitForSelector('#paste-problem:not(:empty)');
  },
  async shades(page) {
    const row = (first) => Array.from({ length: 6 }, (_, index) => 2 ** (first + index));
    await openBoard(page, [0, 6, 12, 18, 41].map(row));
    await page.click('#copy-curl');
    await page.waitForSelector('#copied');
  },
  async solving(page) {
    await page.selectOption('#example', 'large');
    await holdRequests(page, '**/solve');
    await page.click('#solve');
    await page.waitForSelector('#solving');
  },
  async unproven(page) {
    await chooseUnprovableSearch(page);
    await solve(page);
  },
};
