import assert from 'node:assert/strict';
import {
  boardOn, cell, eventually, expectBoard, expectText, hasFocus, hashFor, hashOn, holdRequests,
  openBoard, openHardBoard, post, seededBoard, solve, startLongSearch,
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

pageSuite('solving', (test) => {
  test('shows the tile, its moves, the time and both proofs', async (page) => {
    await openBoard(page, CHAIN);
    assert.equal(await page.innerText('#time-limit :checked'), 'Default (2 s)');
    await solve(page);
    await expectText(page, '#result-title', 'Largest tile: 16');
    await expectText(page, '#result-moves', 'Moves: Left, Left, Left');
    await expectText(page, '#result-effort', /^Took .*\d (µs|ms|s)\b/);
    await expectText(page, '#tile-proof', /The tile is proven.*within 5 moves/);
    await expectText(page, '#path-proof', /The path is proven shortest/);
    await expectText(page, '#announcer', /Largest tile: 16.*Left, Left, Left/s);
  });

  test('words the proof from the budget that the server was given', async (page) => {
    await openBoard(page, CHAIN);
    for (const [typed, title, proof] of [
      ['２', 'Largest tile: 8', /within 2 moves\.$/],
      [' Unlimited', 'Largest tile: 16', /however many moves/],
      ['1,000', 'Largest tile: 16', /within 1,000 moves\.$/],
    ]) {
      await page.fill('#other-budget', typed);
      await page.press('#other-budget', 'Enter');
      await expectText(page, '#tile-proof', proof);
      await expectText(page, '#result-title', title);
    }
  });

  test('marks a bad budget at its field, and neither solves, plays nor shares it', async (page) => {
    await openBoard(page, CHAIN);
    for (const [typed, action] of [
      ['', '#solve'], ['-1', '#mode-play'], ['2.5', '#copy-link'], ['10001', '#copy-curl'],
    ]) {
      await page.fill('#other-budget', typed);
      await page.click(action);
      await expectText(page, '#problem', 'Number of moves: Use 0 to 10,000.');
      assert.ok(await hasFocus(page.locator('#other-budget[aria-invalid]')));
      assert.ok(await page.isVisible('#editor') && await page.isHidden('#copied'));
      assert.equal(await hashOn(page), hashFor(CHAIN));
    }
  });

  test('keeps a result when an option or the mode changes', async (page) => {
    await openBoard(page, CHAIN, 'moves=2');
    await solve(page);
    await page.check('[name=budget][value=unlimited]');
    for (const mode of ['edit', 'play', 'watch']) await page.click(`#mode-${mode}`);
    await expectText(page, '#result-title', 'Largest tile: 8');
    await expectText(page, '#result-effort', 'For 2 moves. Solve to update.');
    await expectText(page, '#tile-proof', /within 2 moves/);
  });

  test('shows the search through changes of mode and option, and Cancel keeps its best', async (page) => {
    await startLongSearch(page);
    await page.check('[name=budget][value="10"]');
    await page.click('#mode-edit');
    await expectText(page, '#result-title', /^Best so far: (4096|8192|\d{5})$/);
    await expectText(page, '#result-summary', 'At most 65536 in 26 moves');
    await expectText(page, '#result-effort', /depth \d+ · [1-9]\d* s/);
    assert.ok(await page.locator('#ladder .open').count() > 0);

    await Promise.all([page.waitForEvent('requestfailed'), page.click('#cancel')]);
    await expectText(page, '#tile-proof', /not proven.*stopped.*none above 65536 within 26 moves/);
    await page.click('#mode-watch');
    await page.press('#scrubber', 'End');
    await expectText(page, '#tally-largest', await page.innerText('#result-tile'));
  });

  test('keeps the better answer when a change of option is undone', async (page) => {
    const answer = await post('solve', CHAIN);
    const early = { ...answer, max_tile: 8, path: [], status: 'time_limit', shortest: false };
    await page.route('**/solve', (route) => route.fulfill({
      contentType: 'text/event-stream', body: `event: progress\ndata: ${JSON.stringify(early)}\n\n`,
    }), { times: 1 });
    await openBoard(page, CHAIN);
    await solve(page);
    await expectText(page, '#result-title', 'Best so far: 8');
    await page.check('#any-path');
    await solve(page);
    await expectText(page, '#result-title', 'Largest tile: 16');

    await page.click('#undo');
    assert.equal(await page.isChecked('#any-path'), false);
    assert.equal(await page.innerText('#result-title'), 'Largest tile: 16');
  });

  test('does not return to Solution mode with nothing to show', async (page) => {
    await holdRequests(page, '**/solve');
    await page.click('#solve');
    await page.check('#any-path');
    await page.click('#cancel');
    await page.click('#undo');
    assert.ok(await page.isVisible('#editor'));
  });

  test('stops a search when the board changes, and Undo has its best', async (page) => {
    await startLongSearch(page);
    await page.click('#mode-edit');
    await Promise.all([page.waitForEvent('requestfailed'), cell(page, 0, 0).fill('4096')]);
    await expectText(page, '#result-title', 'Not solved yet');
    await page.click('#undo');
    await expectText(page, '#tile-proof', /search was stopped/);
  });

  test('offers to think longer when time runs out, and never ends up worse', async (page) => {
    await openHardBoard(page, 0.05);
    await solve(page);
    await expectText(page, '#tile-proof', /not proven.*Time ran out/);
    const tile = Number(await page.innerText('#result-tile'));

    await page.route('**/solve', (route) => route.continue({
      postData: { ...route.request().postDataJSON(), time_limit_ms: 1 },
    }));
    await Promise.all([page.waitForRequest('**/solve'), page.click('#longer')]);
    await page.waitForSelector('#proofs');
    assert.equal(await page.inputValue('#time-limit'), '10');
    assert.ok(Number(await page.innerText('#result-tile')) >= tile);
  });

  test('says when the tile is proven and the path is not', async (page) => {
    await openBoard(page, seededBoard(20, 2), 'moves=unlimited&time=60&path=any');
    await solve(page);
    await expectText(page, '#tile-proof', /The tile is proven.*however many/);
    await expectText(page, '#path-proof', /not proven shortest/);
    assert.ok(await page.isHidden('#longer'));
  });
});

pageSuite('watching', (test) => {
  test('steps and scrubs, with no motion if the user prefers none', async (page) => {
    await openBoard(page, CHAIN);
    const slides = await recordSlides(page);
    await solve(page);
    await page.waitForSelector('#viewer .marked');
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
    const resume = await holdRequests(page, '**/replay');
    await solve(page);
    await page.getByRole('button', { name: 'Pause' }).click();
    resume();
    await page.waitForSelector('#viewer .marked');
    await expectText(page, '#tally-moves', '0 / 1');

    await page.getByRole('button', { name: 'Play the solution' }).click();
    await expectBoard(page, [[4, 0, 0]]);
    const { width } = await page.locator('#viewer .cell').first().boundingBox();
    assert.deepEqual(await slides(), [`translate(${-2 * width}px, 0px)`, 'pop']);
    await page.getByRole('button', { name: 'Play the solution' }).waitFor();
  }, { reducedMotion: 'no-preference' });

  test('marks the parts of the winning tile from move 0, and dims the rest', async (page) => {
    await openBoard(page, [[8, 4, 4], [2, 0, 0]]);
    await solve(page);
    await eventually(() => markedTiles(page), [8, 4, 4]);
    await expectText(page, '#message', /The 3 ringed tiles .* end up in the 16/);
    const colourOfTwo = () => page.locator('#viewer .tile').nth(3)
      .evaluate((tile) => getComputedStyle(tile).backgroundColor);
    const dimmed = await colourOfTwo();
    await page.click('#mode-play');
    assert.deepEqual(await markedTiles(page), []);
    assert.notEqual(await colourOfTwo(), dimmed);
  });

  test('shows 64×64 whole, and zoomed follows the parts to the end', async (page) => {
    await openBoard(page, seededBoard(64, 1), 'moves=4');
    await solve(page);
    await page.waitForSelector('#viewer .marked');
    const tile = Number(await page.innerText('#result-tile'));
    const sum = (tiles) => tiles.reduce((a, b) => a + b, 0);
    const [view, board] = await Promise.all(['#viewer', '#viewer .board'].map(
      (selector) => page.locator(selector).boundingBox()));
    assert.ok(board.width <= view.width && board.height <= view.height);

    await page.click('#zoom');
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
    await page.click('#zoom');
    await expectText(page, '#editor', /\b1024\b/);
    await eventually(() => overflowing('#editor'), 1);
  }, PHONE);
});
