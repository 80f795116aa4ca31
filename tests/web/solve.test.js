import assert from 'node:assert/strict';
import {
  cell, chooseEndlessSearch, chooseUnprovableSearch, eventually, expectBoard, expectText, hasFocus,
  holdRequests, openBoard, post, SAMPLE, solve,
} from './actions.js';
import { pageSuite, PHONE } from './browser.js';

const CHAIN = [[2, 2, 4, 8]];

/** Returns a function that gives the transforms to which tiles have slid so far. */
async function recordSlides(page) {
  await page.evaluate(() => {
    window.slides = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, options) {
      window.slides.push(frames.transform?.[1] ?? 'pop');
      return animate.call(this, frames, options);
    };
  });
  return () => page.evaluate(() => window.slides);
}

pageSuite('solving', (test) => {
  test('shows the tile, the time and both proofs', async (page) => {
    await openBoard(page, SAMPLE);
    await solve(page);
    await expectText(page, '#result-title', 'Largest tile: 16');
    await expectText(page, '#result-effort', /^Took .*\d (µs|ms|s)\b/);
    await expectText(page, '#tile-proof', /The tile is proven.*within 5 moves/);
    await expectText(page, '#path-proof', /The path is proven shortest/);
    await expectText(page, '#announcer', /Largest tile: 16/);
    assert.deepEqual(await page.locator('#path li').allInnerTexts(), ['Left']);
  });

  test('solves the examples', async (page) => {
    for (const [name, tile] of [['sample', 16], ['repeat', 64], ['snake', 2048]]) {
      await page.selectOption('#example', name);
      await solve(page);
      await expectText(page, '#result-title', `Largest tile: ${tile}`);
      await page.click('#mode-edit');
    }
  });

  test('solves from a phone’s first screen', async (page) => {
    const { y, height } = await page.locator('#solve-here').boundingBox();
    assert.ok(y + height <= PHONE.viewport.height);
    await page.tap('#solve-here');
    await expectText(page, '#result-title', 'Largest tile: 256');
    assert.ok(await hasFocus(page.locator('#mode-watch')));
  }, PHONE);

  test('says when the tile is not proven', async (page) => {
    await chooseUnprovableSearch(page);
    const { upper_bound: bound } = await solve(page);
    await expectText(page, '#result-title', /^Best so far/);
    await expectText(page, '#tile-proof', new RegExp(`not proven.*none above ${bound}`));
  });

  test('says when the tile is proven and the path is not', async (page) => {
    await chooseEndlessSearch(page);
    await page.check('#any-path');
    await solve(page);
    await expectText(page, '#tile-proof', /The tile is proven.*however many/);
    await expectText(page, '#path-proof', /not proven shortest/);
  });

  test('cancels a long solve by dropping the request', async (page) => {
    await chooseEndlessSearch(page);
    await Promise.all([page.waitForRequest('**/solve'), page.click('#solve')]);
    await Promise.all([page.waitForEvent('requestfailed'), page.click('#cancel')]);
    await page.waitForSelector('#solving', { state: 'hidden' });
    assert.ok(await hasFocus(page.locator('#solve')));
    assert.equal(await page.innerText('#problem'), '');
  });

  test('drops a solve when the board changes under it', async (page) => {
    await openBoard(page, SAMPLE);
    const release = await holdRequests(page, '**/solve');
    await Promise.all([page.waitForRequest('**/solve'), page.click('#solve')]);
    await Promise.all([page.waitForEvent('requestfailed'), cell(page, 0, 0).fill('64')]);
    release();
    assert.ok(await page.isHidden('#result'));
    await page.click('#mode-watch');
    await expectText(page, '#result-title', 'Largest tile: 64');
  });

  test('explains a busy or missing server, and then carries on', async (page) => {
    for (const [fail, message] of [
      [(route) => route.fulfill({ status: 503, body: '<h1>No server</h1>' }), /busy/],
      [(route) => route.abort(), /did not answer/],
    ]) {
      await page.route('**/solve', fail, { times: 1 });
      await page.click('#solve');
      await expectText(page, '#problem', message);
    }
    await solve(page);
    assert.equal(await page.innerText('#problem'), '');
  });
});

pageSuite('watching', (test) => {
  test('steps and scrubs, with no motion if the user prefers none', async (page) => {
    await openBoard(page, CHAIN);
    const slides = await recordSlides(page);
    await solve(page);
    assert.equal(await page.getAttribute('#run', 'aria-label'), 'Play the solution');
    await page.click('#step-forward');
    await expectBoard(page, [[4, 4, 8, 0]]);
    await expectText(page, '#announcer', 'Move 1: Left. Largest tile 8.');
    await page.press('#scrubber', 'End');
    await expectBoard(page, [[16, 0, 0, 0]]);
    await expectText(page, '#tally-score', '28');
    await page.click('#step-back');
    await expectBoard(page, [[8, 8, 0, 0]]);
    assert.deepEqual(await slides(), []);
  });

  test('plays to the end with sliding tiles, and can be paused', async (page) => {
    await openBoard(page, [[2, 0, 2]]);
    const slides = await recordSlides(page);
    const release = await holdRequests(page, '**/solve');
    await Promise.all([page.waitForRequest('**/solve'), page.click('#solve')]);
    const resume = await holdRequests(page, '**/replay');
    release();
    await page.getByRole('button', { name: 'Pause' }).click();
    resume();
    await expectText(page, '#tally-moves', '0 / 1');

    await page.getByRole('button', { name: 'Play the solution' }).click();
    await expectBoard(page, [[4, 0, 0]]);
    const { width } = await page.locator('#viewer .cell').first().boundingBox();
    assert.deepEqual(await slides(), [`translate(${-2 * width}px, 0px)`, 'pop']);
    await page.getByRole('button', { name: 'Play the solution' }).waitFor();
  }, { reducedMotion: 'no-preference' });

  test('splits a path that is too long for one replay', async (page) => {
    // No solution is this long, so the path is planted. 64 × 64 × 100 is over the server's limit.
    const board = Array.from({ length: 64 }, () => Array(64).fill(0));
    board[5].fill(2);
    const path = Array(25).fill(['left', 'up', 'right', 'down']).flat();
    const solution = await post('solve', { board, max_moves: 0 });
    await page.route('**/solve', (route) => route.fulfill({ json: { ...solution, path } }));
    await openBoard(page, board);
    await solve(page);
    await page.press('#scrubber', 'End');
    await expectText(page, '#tally-moves', '100 / 100');
    await expectText(page, '#tally-score', String(6 * 128));
    assert.equal(await page.locator('#viewer .tile').last().textContent(), '128');
  });

  test('fits 20×20 on a phone with no label cut off, and zooms', async (page) => {
    await page.selectOption('#example', 'large');
    const overflowing = (selector) => page.$$eval(selector, (elements) =>
      elements.filter((element) => element.scrollWidth > element.clientWidth).length);
    assert.equal(await overflowing('#editor, #editor .tile'), 0);
    await expectText(page, '#editor', /\b1K\b/);
    await page.click('#zoom');
    await expectText(page, '#editor', /\b1024\b/);
    await eventually(() => overflowing('#editor'), 1);
  }, PHONE);
});
