import assert from 'node:assert/strict';
import { describe } from 'node:test';
import {
  cell, click, eventually, expectShown, inKorean, openBoard, playMoves, seededBoard, solve,
  startPlaying,
} from './actions.js';
import { DESKTOP, PHONE } from './browser.js';
import { test } from './page-test.js';

const CONTROLS = '#board-and-notes, #status, #bar button, .tools :is(button:not(#path *), select, input), .actions button';

/** Returns a check that each control is in the window, and where it was when first seen. */
function watchControls(page) {
  const places = new Map();
  return async () => {
    const { width, height } = page.viewportSize();
    const boxes = await page.$$eval(CONTROLS, (controls) => controls
      .filter((control) => control.checkVisibility())
      .map((control) => [
        control.id || control.dataset.direction, control.getBoundingClientRect().toJSON(),
      ]));
    assert.ok(boxes.length >= 14);
    for (const [name, box] of boxes) {
      assert.ok(box.top >= 0 && box.bottom <= height && box.right <= width, `${name} is out of view`);
      if (!places.has(name)) places.set(name, box);
      assert.deepEqual(box, places.get(name), `${name} has moved`);
    }
  };
}

/** The selectors whose element is not wholly in the window. */
function outOfView(page, selectors) {
  return page.evaluate((all) => all.filter((selector) => {
    const { top, bottom } = document.querySelector(selector).getBoundingClientRect();
    return top < -1 || bottom > innerHeight + 1;
  }), selectors);
}

for (const [screen, side] of [[PHONE, 12], [DESKTOP, 4]]) {
  describe(`at ${screen.viewport.width} px`, () => {
    test(`the controls stay put and in view, for ${side}×${side}`, async (page) => {
      const check = watchControls(page);
      if (screen === DESKTOP) await inKorean(page);
      await openBoard(page, seededBoard(side, 7), 'moves=2');
      await check();
      await solve(page);
      await expectShown(page, '#viewer .marked');
      await check();

      await startPlaying(page);
      await expectShown(page, '#pad:not(:has(.slow))');
      await check();
      await playMoves(page, 'Left', 'Right');
      await check();

      await click(page, '#mode-edit');
      await cell(page, 0, 0).fill('3');
      await click(page, '#solve');
      await expectShown(page, '#problem:not(:empty)');
      await check();
    }, screen);

    test('an error, the control that mends it and the answer are in view together', async (page) => {
      const together = (control) =>
        eventually(() => outOfView(page, ['#status', '.answer', '#solve', control]), []);
      await page.fill('#other-budget', 'many');
      await page.evaluate(() => scrollTo(0, 0));
      await click(page, '#solve');
      await together('#other-budget[aria-invalid]');

      await page.evaluate(() => scrollTo(0, 0));
      await openBoard(page, seededBoard(4, 7), 'time=90');
      await click(page, '#solve');
      await together('#time-limit[aria-invalid]');

      await cell(page, 0, 0).fill('3');
      await page.press('#other-budget', 'Enter');
      await together('#editor [aria-invalid]');
    }, screen);
  });
}

test('a dimmed button has as clear a focus ring as any, in dark mode', async (page) => {
  const ring = async (selector) => {
    await page.press(selector, 'Shift');
    return page.$eval(selector, (button) => {
      const { outline, opacity } = getComputedStyle(button);
      return `${outline} ${opacity}`;
    });
  };
  await page.emulateMedia({ colorScheme: 'dark' });
  assert.equal(await ring('#redo[aria-disabled]'), 'rgb(98, 205, 185) solid 2px 1');
  assert.equal(await ring('#redo[aria-disabled]'), await ring('#random'));
});
