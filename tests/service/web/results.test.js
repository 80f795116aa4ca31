// Results that must be kept, and the forecast. The searches are scripted, so none takes any time.

import assert from 'node:assert/strict';
import { describe } from 'node:test';
import {
  cell, click, eventually, expectShown, expectText, inKorean, openBoard, press, seededBoard, solve,
} from './actions.js';
import { test } from './page-test.js';
import { scriptSearches, solution } from './servers.js';

const BOARD = seededBoard(4, 1);
const EARLY = solution(16, 9, 128, 0.1, 8);
const PROVEN = solution(64, 20, 64, 8);

async function startSearch(page, options = 'moves=26&time=10') {
  const server = await scriptSearches(page);
  await openBoard(page, BOARD, options);
  await click(page, '#solve');
  return server;
}

/** Runs a search of 2 s to its time limit. */
async function timeOut(page, remainingSeconds, tile = 32) {
  const server = await startSearch(page, 'moves=26');
  await server.finish(solution(tile, 12, 128, 2, remainingSeconds));
  await expectShown(page, '#proofs');
  return server;
}

async function expectProven(page) {
  await expectText(page, '#result-title', 'Largest tile: 64');
  await expectText(page, '#result-summary', 'Reached in 20 of 26 moves');
  await expectText(page, '#tile-proof', /is proven.*within 26 moves/);
}

describe('a result', () => {
  test('returns with its budget, by Undo, Back, typing and a reload', async (page) => {
    const server = await startSearch(page);
    await server.progress(EARLY);
    await click(page, '[name=budget][value="10"]');
    await expectText(page, '#message', /^The search for 26 moves goes on/);
    await server.finish(PROVEN);
    await expectText(page, '#result-effort', 'For 26 moves. Solve to update.');
    await click(page, '#solve');
    await server.finish(solution(32, 7, 32, 0.01));
    await expectText(page, '#result-title', 'Largest tile: 32');

    await page.goBack();
    await expectProven(page);
    await page.goForward();
    await expectText(page, '#result-summary', 'Reached in 7 of 10 moves');
    await press(page, 'Control+z');
    await expectProven(page);
    await click(page, '[name=budget][value="10"]');
    await page.reload();
    await expectText(page, '#result-title', 'Largest tile: 32');
    await page.fill('#other-budget', '26');
    await expectProven(page);

    await scriptSearches(page);
    await click(page, '#solve');
    await server.progress(EARLY);
    await expectText(page, '#search-aim', /already proven.*9 moves deep/);
    await click(page, '#cancel');
    await expectProven(page);
  });

  test('arrives during a typo, and shows when that is mended', async (page) => {
    const server = await startSearch(page);
    await server.progress(EARLY);
    await click(page, '#mode-edit');
    await cell(page, 0, 0).fill('4096');
    await expectText(page, '#result-title', 'Not solved yet');
    await expectText(page, '#message', /^The search of the earlier board goes on/);
    await server.finish(PROVEN);
    await expectText(page, '#message', /^Type powers of two/);
    await cell(page, 0, 0).fill(String(BOARD[0][0]));
    await expectProven(page);
  });

  test('shows while a new search catches up, and joins what both found', async (page) => {
    const server = await timeOut(page);
    await click(page, '#longer');
    await server.progress(EARLY);
    await expectText(page, '#result-effort', /about 8 seconds/);
    await expectText(page, '#result-title', 'Best so far: 32');
    await expectText(page, '#tally-moves', '0 / 12');
    await server.finish(solution(32, 14, 64, 10));
    await expectText(page, '#tile-proof', /Time ran out.*none above 64/);
    await expectText(page, '#result-summary', 'Reached in 12 of 26 moves');
  });

  test('is shown for its own budget while another is searched', async (page) => {
    await openBoard(page, [[2, 2, 4, 8]]);
    await solve(page);
    const server = await scriptSearches(page);
    await click(page, '[name=budget][value="10"]');
    await click(page, '#solve');
    await server.progress(solution(8, 1, 16, 1));
    await expectText(page, '#result-title', 'Best so far: 8');
    await click(page, '#undo');
    await expectText(page, '#result-title', 'Largest tile: 16');
  });
});

describe('the search buttons', () => {
  test('Think longer searches the options in the form, once for a double click', async (page) => {
    const server = await timeOut(page, 1);
    await page.fill('#other-budget', '30');
    await click(page, '#any-path');
    await page.dblclick('#longer');
    assert.deepEqual((await server.requests()).slice(1),
      [{ max_moves: 30, time_limit_ms: 10_000, shortest: false, dropped: false }]);
    assert.equal(await page.inputValue('#other-budget'), '30');
    assert.ok(await page.isChecked('#any-path'));
  });

  test('Solve leaves the same search running, and says when it replaces one', async (page) => {
    const server = await startSearch(page);
    await server.progress(EARLY);
    await click(page, '#solve[aria-disabled]');
    await expectText(page, '#message', 'This search is already running.');
    await click(page, '#any-path');
    await click(page, '#solve');
    await expectText(page, '#message', /^A new search has replaced/);
    assert.deepEqual((await server.requests()).map(({ dropped }) => dropped), [true, false]);
    await expectText(page, '#result-title', 'Best so far: 16');
  });

  test('Cancel keeps the best so far, and Think longer goes on from there', async (page) => {
    const server = await startSearch(page);
    await server.progress(solution(32, 12, 128, 3, 9));
    await expectShown(page, '#solving');
    await page.dblclick('#cancel');
    await expectText(page, '#tile-proof', /The search was stopped/);
    await click(page, '#longer');
    const limits = (await server.requests()).map((request) => request.time_limit_ms);
    assert.deepEqual(limits, [10_000, 30_000]);
  });
});

describe('the forecast', () => {
  test('moves a bar both ways, beside the length of the path', async (page) => {
    const bar = () => page.$eval('#progress', ({ position }) => position);
    const server = await startSearch(page);
    for (const [progress, position, summary, effort] of [
      [solution(32, 14, 128, 1), -1, /14 of 26/, 'Solving… 1 s'],
      [solution(32, 13, 128, 3, 1), 0.75, /13 of 26/, '3 s · about 1 second to a proof'],
      [solution(32, 12, 128, 4, 12), 0.25, /12 of 26/, '4 s · about 12 seconds to a proof'],
      [solution(32, 12, 128, 5, 2 ** 53), 0, /12 of 26/, '5 s · over a year to a proof'],
    ]) {
      await server.progress(progress);
      await eventually(async () => Number((await bar()).toFixed(6)), position);
      await expectText(page, '#result-summary', summary);
      await expectText(page, '#result-effort', effort);
    }
  });

  for (const [remaining, tile, offer, english, korean] of [
    [undefined, 32, /10 s/, /not known.\n.*10 s, which may or may not do/, /알 수 없.*\n.*10초/],
    [10, 32, /30 s/, /about 12 seconds.\n.*30 s, which should do/, /약 12초.*\n.*30초면/],
    [43, 32, /60 s/, /about 45 seconds.\n.*60 s, which may or may not do/, /약 45초.*\n.*60초로 될/],
    [11_000, 32, /60 s/, /about 3 hours.\n.*not do, but may improve.*fewer moves/, /약 3시간.*\n.*줄이/],
    [1e12, 128, /60 s/, /over a year.\n.*will not do.*Any path/, /1년 이상.*\n.*아무 경로/],
  ]) {
    test(`says what to try after a time-out with ${remaining ?? 'unknown'} s to go`, async (page) => {
      await timeOut(page, remaining, tile);
      await expectText(page, '#longer', offer);
      await expectText(page, '#message', english);
      await inKorean(page);
      await expectText(page, '#message', korean);
    });
  }

  test('is that of the path option last searched, also after Back', async (page) => {
    const server = await startSearch(page, 'moves=26&time=60');
    await server.finish(solution(32, 12, 128, 60, 11_000));
    await expectText(page, '#message', /about 3 hours/);
    await openBoard(page, BOARD, 'moves=26&path=any');
    await click(page, '#solve');
    await server.finish(solution(16, 9, 128, 2, 10));
    await expectText(page, '#message', /about 12 seconds/);
    await expectText(page, '#result-title', 'Best so far: 32');
    await page.goBack();
    await expectText(page, '#longer', /up to 60 s/);
    await page.goForward();
    await expectText(page, '#message', /about 12 seconds/);
  });

  test('offers no longer search once the longest has been tried', async (page) => {
    const server = await startSearch(page, 'moves=26&time=60');
    await server.finish(solution(32, 12, 128, 60, 1));
    await expectText(page, '#message', /60 s will not do\. Try/);
    await click(page, '#longer[aria-disabled]');
    assert.equal((await server.requests()).length, 1);
  });
});
