// What a user does and sees.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { SERVER_URL } from './browser.js';

const PATIENCE_MS = 30_000;

export const SAMPLE = [[2, 2, 2], [4, 4, 4], [8, 8, 8]];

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

export function expectText(page, selector, expected) {
  return eventually(() => page.locator(selector).innerText(), expected);
}

/** The values in whichever board is on the screen. */
export function expectBoard(page, expected) {
  return eventually(() => page.$$eval('.frame:not([hidden]) [role=row]', (rows) => rows.map(
    (row) => [...row.querySelectorAll('input, .unseen')].map(
      (field) => Number(field.value ?? field.textContent) || 0))), expected);
}

export function cell(page, row, column) {
  return page.locator('#editor [role=row]').nth(row).locator('input').nth(column);
}

export function hasFocus(locator) {
  return locator.evaluate((element) => element === document.activeElement);
}

export async function openBoard(page, board, options = 'moves=5') {
  await page.goto(`${SERVER_URL}/#board=${board.map((row) => row.join('-')).join('.')}&${options}`);
  await expectBoard(page, board);
}

export async function pasteInDialog(page, text) {
  if (!await page.isVisible('#paste-dialog')) await page.click('#paste');
  await page.fill('#paste-text', text);
  await page.click('#paste-form [type=submit]');
}

/** Solves, and returns the server's reply. */
export async function solve(page) {
  const [response] = await Promise.all([page.waitForResponse('**/solve'), page.click('#solve')]);
  await page.waitForSelector('#result');
  return response.json();
}

export async function startPlaying(page) {
  await page.click('#mode-play');
  await page.waitForSelector('#tools-play');
}

/** A board whose shortest path to its largest tile takes far longer than any time limit. */
export async function chooseEndlessSearch(page) {
  await page.selectOption('#example', 'large');
  await page.check('[name=budget][value=unlimited]');
  await page.selectOption('#time-limit', '60000');
}

/** Too many moves to search and too few to merge every tile, with almost no time to try. */
export async function chooseUnprovableSearch(page) {
  await page.selectOption('#example', 'large');
  await page.check('[name=budget][value=other]');
  await page.fill('#other-budget', '20');
  await page.route('**/solve', (route) => route.continue({
    postData: { ...route.request().postDataJSON(), time_limit_ms: 1 },
  }));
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
