import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { cell, openBoard, playMoves, seededBoard, solve, startPlaying } from './actions.js';
import { DESKTOP, pageTests, PHONE } from './browser.js';

const CONTROLS = '#space, #status, #bar button, .tools :is(button:not(#path *), select, input), .actions button';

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

const test = await pageTests();

describe('controls', () => {
  for (const screen of [PHONE, DESKTOP]) {
    for (const [side, locale] of [[4, 'ko-KR'], [20, 'en-US']]) {
      test(`stay put and in view at ${screen.viewport.width} px, for ${side}×${side}`, async (page) => {
        const check = watchControls(page);
        await openBoard(page, seededBoard(side, 7), 'moves=2');
        await check();
        await solve(page);
        await page.waitForSelector('#viewer .marked');
        await check();

        await startPlaying(page);
        await page.waitForSelector('#pad:not(:has(.slow))');
        await check();
        await playMoves(page, 'Left', 'Right');
        await check();

        await page.click('#mode-edit');
        await cell(page, 0, 0).fill('3');
        await check();
        await page.click('#solve');
        await page.waitForSelector('#problem:not(:empty)');
        await check();
      }, { ...screen, locale });
    }
  }

  test('have as clear a focus ring when dimmed, in dark mode', async (page) => {
    const ring = async (selector) => {
      await page.press(selector, 'Shift');
      return page.$eval(selector, (button) => {
        const { outline, opacity } = getComputedStyle(button);
        return `${outline} ${opacity}`;
      });
    };
    assert.equal(await ring('#redo[aria-disabled]'), 'rgb(98, 205, 185) solid 2px 1');
    assert.equal(await ring('#redo[aria-disabled]'), await ring('#random'));
  }, { colorScheme: 'dark' });
});
