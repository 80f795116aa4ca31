import assert from 'node:assert/strict';
import { describe } from 'node:test';
import {
  click, eventually, expectShown, expectText, hasFocus, hashFor, hashOn, holdRequests, openBoard,
  press, seededBoard, solve, startLongSearch,
} from './actions.js';
import { test } from './page-test.js';

const CHAIN = [[2, 2, 4, 8]];

describe('solving', () => {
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

  test('replaces the budget in the field with the one that is typed', async (page) => {
    await openBoard(page, CHAIN);
    for (const [control, keys, budget] of [
      ['[name=budget][value=other]', ['2', '2'], 22],
      ['[name=budget][value=other]', ['5', '0'], 50],
      ['#other-budget', ['7'], 7],
    ]) {
      await click(page, control);
      await press(page, ...keys);
      await eventually(() => hashOn(page), hashFor(CHAIN, `moves=${budget}`));
      await click(page, 'h1');
    }
  });

  test('asks which number 10.000 is', async (page) => {
    await page.fill('#other-budget', '10.000');
    await click(page, '#solve');
    await expectText(page, '#problem', /“10.000” could be 10 or 10,000/);
    await expectText(page, '#budget-help', '10 or 10000?');
    await expectText(page, '#result-title', 'Not solved yet');
  });

  test('marks a bad budget at its field, and neither solves, plays nor shares it', async (page) => {
    await openBoard(page, CHAIN);
    for (const [typed, action] of [
      ['', '#solve'], ['-1', '#mode-play'], ['2.5', '#copy-link'], ['10001', '#copy-curl'],
    ]) {
      await page.fill('#other-budget', typed);
      await click(page, action);
      await expectText(page, '#problem', 'Number of moves: Use 0 to 10,000.');
      assert.ok(await hasFocus(page.locator('#other-budget[aria-invalid]')));
      assert.ok(await page.isVisible('#editor') && await page.isHidden('#copied'));
      assert.equal(await hashOn(page), hashFor(CHAIN));
    }
  });

  test('keeps a result when an option or the mode changes', async (page) => {
    await openBoard(page, CHAIN, 'moves=2');
    await solve(page);
    await click(page, '[name=budget][value=unlimited]');
    for (const mode of ['edit', 'play', 'watch']) await click(page, `#mode-${mode}`);
    await expectText(page, '#result-title', 'Largest tile: 8');
    await expectText(page, '#result-effort', 'For 2 moves. Solve to update.');
    await expectText(page, '#tile-proof', /within 2 moves/);
  });

  test('shows a real search through changes of mode and option, and Cancel keeps its best', async (page) => {
    await startLongSearch(page);
    await click(page, '[name=budget][value="10"]');
    await click(page, '#mode-edit');
    await expectText(page, '#result-title', /^Best so far: \d+$/);
    await expectText(page, '#result-summary', /^Reached in \d+ of 26 moves$/);
    await expectText(page, '#result-effort', /^\d+ s · .* to a proof$/);
    await expectShown(page, '#progress[value]');
    assert.ok(await page.locator('#ladder .open').count() > 0);

    await Promise.all([page.waitForEvent('requestfailed'), click(page, '#cancel')]);
    await expectText(page, '#tile-proof', /not proven.*stopped.*none above \d+ within 26 moves/);
    await click(page, '#mode-watch');
    await page.press('#scrubber', 'End');
    await expectText(page, '#tally-largest', await page.innerText('#result-tile'));
  });

  test('does not return to Solution mode with nothing to show', async (page) => {
    await holdRequests(page, '**/solve');
    await click(page, '#solve');
    await click(page, '#any-path');
    await click(page, '#cancel');
    await click(page, '#undo');
    assert.ok(await page.isVisible('#editor'));
  });

  test('says when the tile is proven and the path is not', async (page) => {
    await openBoard(page, seededBoard(20, 2), 'moves=unlimited&time=60&path=any');
    await solve(page);
    await expectText(page, '#tile-proof', /The tile is proven.*however many/);
    await expectText(page, '#path-proof', /not proven shortest/);
    assert.ok(await page.isDisabled('#longer'));
  });
});
