import assert from 'node:assert/strict';
import { describe } from 'node:test';
import {
  boardOn, click, eventually, expectBoard, expectShown, expectText, holdRequests, openBoard, post,
  seededBoard, solve,
} from './actions.js';
import { PHONE } from './browser.js';
import { test } from './page-test.js';

/** Returns a function that gives the transforms to which tiles have slid so far. */
async function recordSlides(page) {
  await page.evaluate(() => {
    window.slides = [];
    window.realAnimate ??= Element.prototype.animate;
    Element.prototype.animate = function (frames, options) {
      window.slides.push(frames.transform?.[1] ?? 'pop');
      return window.realAnimate.call(this, frames, options);
    };
  });
  return () => page.evaluate(() => window.slides);
}

/** The values of the marked tiles, or only of those wholly in view. */
function markedTiles(page, { inView = false } = {}) {
  return page.$$eval('#viewer .marked', (tiles, onlyInView) => {
    const view = document.querySelector('#viewer').getBoundingClientRect();
    const isInside = ({ left, right, top, bottom }) =>
      left >= view.left && right <= view.right && top >= view.top && bottom <= view.bottom;
    return tiles.filter((tile) => !onlyInView || isInside(tile.getBoundingClientRect()))
      .map((tile) => parseInt(tile.nextSibling.textContent));
  }, inView);
}

describe('watching', () => {
  test('steps and scrubs, with no motion if the user prefers none', async (page) => {
    await openBoard(page, [[2, 2, 4, 8]]);
    const slides = await recordSlides(page);
    await solve(page);
    await expectShown(page, '#viewer .marked');
    assert.equal(await page.getAttribute('#run', 'aria-label'), 'Play the solution');
    await click(page, '#step-forward');
    await expectBoard(page, [[4, 4, 8, 0]]);
    await expectText(page, '#announcer', 'Move 1: Left. Largest tile 8.');
    await page.press('#scrubber', 'End');
    await expectBoard(page, [[16, 0, 0, 0]]);
    await expectText(page, '#tally-score', '28');
    await click(page, '#step-back');
    await expectBoard(page, [[8, 8, 0, 0]]);
    assert.deepEqual(await slides(), []);
  });

  test('plays to the end with sliding tiles, and can be paused', async (page) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await openBoard(page, [[2, 0, 2]]);
    const slides = await recordSlides(page);
    const resume = await holdRequests(page, '**/replay');
    await solve(page);
    await page.getByRole('button', { name: 'Pause' }).click();
    resume();
    await expectShown(page, '#viewer .marked');
    await expectText(page, '#tally-moves', '0 / 1');

    await page.getByRole('button', { name: 'Play the solution' }).click();
    await expectBoard(page, [[4, 0, 0]]);
    const { width } = await page.locator('#viewer .cell').first().boundingBox();
    assert.deepEqual(await slides(), [`translate(${-2 * width}px, 0px)`, 'pop']);
    await page.getByRole('button', { name: 'Play the solution' }).waitFor();
  });

  test('marks the parts of the winning tile from move 0, and dims the rest', async (page) => {
    await openBoard(page, [[8, 4, 4], [2, 0, 0]]);
    await solve(page);
    await eventually(() => markedTiles(page), [8, 4, 4]);
    await expectText(page, '#message', /The 3 ringed tiles .* end up in the 16/);
    const colourOfTwo = () => page.locator('#viewer .tile').nth(3)
      .evaluate((tile) => getComputedStyle(tile).backgroundColor);
    const dimmed = await colourOfTwo();
    await click(page, '#mode-play');
    assert.deepEqual(await markedTiles(page), []);
    assert.notEqual(await colourOfTwo(), dimmed);
  });

  test('shows 64 columns whole, and zoomed follows the parts to the end', async (page) => {
    await openBoard(page, seededBoard(64, 1, 12), 'moves=3');
    await solve(page);
    await expectShown(page, '#viewer .marked');
    const tile = Number(await page.innerText('#result-tile'));
    const sum = (tiles) => tiles.reduce((a, b) => a + b, 0);
    const [view, board] = await Promise.all(['#viewer', '#viewer .board'].map(
      (selector) => page.locator(selector).boundingBox()));
    assert.ok(board.width <= view.width && board.height <= view.height);

    await click(page, '#zoom');
    for (let left = await page.locator('#path li').count(); left > 0; left--) {
      assert.equal(sum(await markedTiles(page)), tile);
      assert.ok(sum(await markedTiles(page, { inView: true })) > 0);
      await page.press('#scrubber', 'ArrowRight');
    }
    assert.deepEqual(await markedTiles(page, { inView: true }), [tile]);
  }, PHONE);

  test('splits a path that is too long for one replay', async (page) => {
    // No solution is this long, so the path is planted. 32 × 32 × 256 is over the server's limit.
    const board = Array.from({ length: 32 }, (_, row) => Array(32).fill(row === 5 ? 2 : 0));
    const path = Array(64).fill(['left', 'up', 'right', 'down']).flat();
    const solution = await post('solve', { board, max_moves: 0 });
    await page.route('**/solve', (route) => route.fulfill({ json: { ...solution, path } }));
    await openBoard(page, board);
    await solve(page);
    await page.press('#scrubber', 'End');
    await expectText(page, '#tally-moves', '256 / 256');
    await expectText(page, '#tally-score', String(5 * 64));
    assert.equal((await boardOn(page))[31][31], 64);
  });

  test('fits 20×20 on a phone with no label cut off, and zooms', async (page) => {
    await page.selectOption('#example', 'large');
    const overflowing = (selector) => page.$$eval(selector, (elements) =>
      elements.filter((element) => element.scrollWidth > element.clientWidth).length);
    assert.equal(await overflowing('#editor, #editor .tile'), 0);
    await expectText(page, '#editor', /\b1K\b/);
    await click(page, '#zoom');
    await expectText(page, '#editor', /\b1024\b/);
    await eventually(() => overflowing('#editor'), 1);
  }, PHONE);
});
