// What a user does and sees.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { examples, randomBoard, seeded } from '../../../src/service/web/examples.js';

const PATIENCE_MS = 30_000;

export const SERVER_URL = process.env.SERVER_URL;
export const SAMPLE = [[2, 2, 2], [4, 4, 4], [8, 8, 8]];
export const WARM_UP = examples.warmUp.board;

/** Waits until `observe` gives the expected value, or text that matches the expected pattern. */
export async function eventually(observe, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const seen = await observe();
    try {
      return check(seen, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(20);
  }
}

// Playwright's own click and waits cost twice as much as the three below, which most steps use.

export function expectText(page, selector, expected) {
  const text = () => page.evaluate((css) => document.querySelector(css)?.innerText, selector);
  return eventually(text, expected);
}

export function expectShown(page, selector) {
  return eventually(() => page.evaluate(
    (css) => (document.querySelector(css)?.checkVisibility() ? 'shown' : `no ${css}`), selector), 'shown');
}

/** Clicks with the mouse, as soon as the element is on the screen with nothing over it. */
export async function click(page, selector) {
  let aim;
  await eventually(async () => {
    aim = await page.evaluate((css) => {
      const element = document.querySelector(css);
      element?.scrollIntoView({ block: 'nearest' });
      const { left, right, top, bottom } = element?.getBoundingClientRect() ?? new DOMRect();
      const centre = [(left + right) / 2, (top + bottom) / 2];
      return element?.contains(document.elementFromPoint(...centre)) ? centre : null;
    }, selector);
    return aim ? 'clickable' : `${selector} is hidden`;
  }, 'clickable');
  await page.mouse.click(...aim);
}

/** The values in whichever board is on the screen. */
export function boardOn(page) {
  return page.evaluate(() => [...document.querySelectorAll('.frame:not([hidden]) [role=row]')].map(
    (row) => [...row.querySelectorAll('input, .unseen')].map(
      (field) => parseInt((field.value ?? field.textContent).normalize('NFKC').replace(',', '')) || 0)));
}

export function expectBoard(page, expected) {
  return eventually(() => boardOn(page), expected);
}

export function cell(page, row, column) {
  return page.locator('#editor [role=row]').nth(row).locator('input').nth(column);
}

export function hasFocus(locator) {
  return locator.evaluate((element) => element === document.activeElement);
}

export function hashOn(page) {
  return page.evaluate(() => location.hash);
}

export function hashFor(board, options = 'moves=5') {
  return `#board=${board.map((row) => row.join('-')).join('.')}&${options}`;
}

export async function openBoard(page, board, options) {
  await page.goto(new URL(hashFor(board, options), page.url()).href);
  await expectBoard(page, board);
}

/** The same tiles for the same seed, a quarter of the cells empty. */
export function seededBoard(side, seed, rows = side) {
  return randomBoard(rows, side, seeded(seed));
}

export function inKorean(page) {
  return page.evaluate(() => document.querySelector('#language').click());
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Pastes wherever the focus is. */
export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await press(page, 'Control+v');
}

export async function pasteInDialog(page, text) {
  if (!await page.isVisible('#paste-dialog')) await click(page, '#paste');
  await page.fill('#paste-text', text);
  await click(page, '#paste-form [type=submit]');
}

export async function solve(page) {
  await click(page, '#solve');
  await expectShown(page, '#proofs');
}

export async function startPlaying(page) {
  await click(page, '#mode-play');
  await expectShown(page, '#tools-play');
}

/** The page drops keys while any request is late, as one may be on a busy machine. */
export function awaitHints(page) {
  return eventually(() => page.evaluate(
    () => document.querySelector('#pad .slow, #status[data-tone=waiting]') === null), true);
}

export async function playMoves(page, ...directions) {
  const count = () => page.evaluate(() => parseInt(document.querySelector('#tally-moves').innerText));
  for (const direction of directions) {
    const before = await count();
    await awaitHints(page);
    await press(page, `Arrow${direction}`);
    await eventually(count, before + 1);
  }
}

/** A board that no search finishes: 26 moves are too many to try, and too few to merge it all. */
export function openHardBoard(page, seconds) {
  return openBoard(page, seededBoard(20, 251), `moves=26&time=${seconds}`);
}

/** Starts a search that will not end by itself, and waits for its first report. */
export async function startLongSearch(page) {
  await openHardBoard(page, 60);
  await click(page, '#solve');
  await expectShown(page, '#solving');
}

/** Holds requests to a route until the returned function is called. */
export async function holdRequests(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.fallback()));
  return release;
}

export async function post(route, request) {
  const response = await fetch(`${SERVER_URL}/${route}`, { method: 'POST', body: JSON.stringify(request) });
  assert.equal(response.status, 200);
  return response.json();
}
