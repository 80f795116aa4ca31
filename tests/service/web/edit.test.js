import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe } from 'node:test';
import {
  cell, click, eventually, expectBoard, expectText, hasFocus, hashFor, hashOn, openBoard, paste,
  pasteInDialog, press, SAMPLE, solve,
} from './actions.js';
import { OWN_TAB, test } from './page-test.js';

async function copy(page, selector) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await click(page, selector);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await eventually(clipboard, /./);
  return clipboard();
}

function badCells(page) {
  return page.$$eval('#editor [aria-invalid]', (inputs) => inputs.map(({ value }) => value));
}

describe('typing', () => {
  test('moves from cell to cell by Tab, and out of the grid as it says', async (page) => {
    await openBoard(page, [[0, 0, 0], [0, 0, 0]]);
    await cell(page, 0, 0).focus();
    for (const digits of ['2', '2', '4', '8']) {
      await page.keyboard.type(digits);
      await press(page, 'Tab');
    }
    await page.keyboard.insertText('２');
    await page.keyboard.type(' 1,024');
    await press(page, 'ArrowUp', 'ArrowLeft', '3', '2', 'Shift+Tab', '6', '4', 'Enter');
    await expectBoard(page, [[64, 32, 4], [8, 2, 1024]]);

    await expectText(page, '#grid-keys', /Esc leaves the grid/);
    await press(page, 'Escape');
    assert.ok(await hasFocus(page.locator('#paste')));
    await cell(page, 1, 2).press('Tab');
    assert.ok(await hasFocus(page.locator('#paste')));
  });

  test('marks all bad cells at once, but not one that is being typed', async (page) => {
    await cell(page, 0, 1).fill('3');
    await cell(page, 1, 2).fill('six');
    await cell(page, 2, 2).fill(String(2 ** 49));
    await cell(page, 3, 3).fill('12');
    assert.deepEqual(await badCells(page), ['3', 'six', String(2 ** 49)]);
    await click(page, '#solve');
    await expectText(page, '#problem', /^Row 1, column 2: “3” is not a tile.* 3 more are marked/);
    assert.ok(await hasFocus(cell(page, 0, 1)));

    await pasteInDialog(page, '2\n2 5\n7 4');
    await eventually(() => badCells(page), ['5', '7']);
    await click(page, '#clear');
    assert.deepEqual(await badCells(page), []);
    assert.equal(await page.innerText('#problem'), '');
  });
});

describe('a double click', () => {
  test('does not press what its first click has uncovered', async (page) => {
    await openBoard(page, SAMPLE);
    await click(page, '#paste');
    // Wherever the dialog's button happens to be, a user's window may have Clear under it.
    const { x, y } = await page.locator('#paste-close').boundingBox();
    await page.$eval('#clear', (clear, place) => Object.assign(clear.style, place),
      { position: 'fixed', zIndex: 9, left: `${x}px`, top: `${y}px` });
    await page.mouse.dblclick(x + 9, y + 9);
    await page.$eval('#clear', (clear) => clear.removeAttribute('style'));
    assert.ok(await page.isHidden('#paste-dialog'));
    await expectBoard(page, SAMPLE);
  });
});

describe('copying', () => {
  test('gives judge text, and a curl command that runs', async (page) => {
    await openBoard(page, SAMPLE, 'moves=7&time=10&path=any');
    assert.equal(await copy(page, '#copy-judge'), '3\n2 2 2\n4 4 4\n8 8 8\n');
    const command = await copy(page, '#copy-curl');
    assert.match(command, /"max_moves":7,"time_limit_ms":10000,"shortest":false/);
    assert.equal(JSON.parse(execFileSync('sh', ['-c', command], { stdio: 'pipe' })).max_tile, 16);

    await openBoard(page, [[2]]);
    await paste(page, command);
    await eventually(() => hashOn(page), hashFor(SAMPLE, 'moves=7&time=10&path=any'));
  });

  test('pastes back whatever it copies, even into a cell', async (page) => {
    for (const [board, ...forms] of [
      [[[2]], 'link', 'judge'],
      [[[1], [2]], 'judge'],
      [[[2, 2, 4, 4]], 'curl', 'judge'],
      [[[0, 1], [2, 0], [4, 2 ** 47]], 'link', 'curl', 'judge'],
    ]) {
      for (const form of forms) {
        await openBoard(page, board);
        await copy(page, `#copy-${form}`);
        await openBoard(page, SAMPLE);
        await cell(page, 0, 1).press('Control+v');
        await expectBoard(page, board);
      }
    }
  });

  test('selects the text where there is no clipboard', async (page) => {
    await openBoard(page, [[2, 0, 4], [0, 8, 0]]);
    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { configurable: true }));
    await click(page, '#copy-judge');
    await expectText(page, '#copied-note', /selected for you.*only squares/);
    assert.equal(await page.inputValue('#copied-text'), '[[2,0,4],\n [0,8,0]]\n');
    assert.ok(await hasFocus(page.locator('#copied-text')));
    await page.evaluate(() => delete navigator.clipboard);
  });

  test('works behind a path prefix', async (page) => {
    await page.route('**/*', (route) => {
      const url = route.request().url();
      return url.includes('/tools/') ? route.continue({ url: url.replace('/tools/', '/') }) : route.abort();
    });
    await page.goto('/tools/');
    await solve(page);
    assert.match(await copy(page, '#copy-curl'), /\/tools\/solve'/);
  }, OWN_TAB);
});
