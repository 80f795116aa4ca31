import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe } from 'node:test';
import {
  cell, eventually, expectBoard, expectText, hasFocus, openBoard, paste, pasteInDialog, press,
  SAMPLE, solve,
} from './actions.js';
import { pageTests, SERVER_URL } from './browser.js';

const MARKUP = '<img/src=x>';

async function copy(page, selector) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await page.click(selector);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await eventually(clipboard, /./);
  return clipboard();
}

function badCells(page) {
  return page.$$eval('#editor [aria-invalid]', (inputs) => inputs.map(({ value }) => value));
}

const test = await pageTests();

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
    await page.click('#solve');
    await expectText(page, '#problem', /^Row 1, column 2: “3” is not a tile.* 3 more are marked/);
    assert.ok(await hasFocus(cell(page, 0, 1)));

    await pasteInDialog(page, '2\n2 5\n7 4');
    await eventually(() => badCells(page), ['5', '7']);
    await page.click('#clear');
    assert.deepEqual(await badCells(page), []);
    assert.equal(await page.innerText('#problem'), '');
  });
});

describe('pasting', () => {
  test('fills a row or range from the focused cell, and replaces with a board', async (page) => {
    for (const [text, board] of [
      ['16 32', [[2, 2, 2], [4, 16, 32], [8, 8, 8]]],
      ['16,32\n\n', [[2, 2, 2], [4, 16, 32], [8, 8, 8]]],
      ['16\r\n32\r\n', [[2, 2, 2], [4, 16, 4], [8, 32, 8]]],
      ['\t16\r\n32\t\r\n', [[2, 2, 2], [4, 0, 16], [8, 32, 0]]],
      ['16\t32\t64', [[2, 2, 2, 0], [4, 16, 32, 64], [8, 8, 8, 0]]],
      ['"1,024"\t3.2E+01', [[2, 2, 2], [4, 1024, 32], [8, 8, 8]]],
      ['64\n', [[2, 2, 2], [4, 64, 4], [8, 8, 8]]],
      ['2\t\t\n\t4\t\n\t\t8\n', [[2, 0, 0], [0, 4, 0], [0, 0, 8]]],
      ['2\n2 4\n0 8\n', [[2, 4], [0, 8]]],
      ['2 4\n0 8\n', [[2, 4], [0, 8]]],
    ]) {
      await openBoard(page, SAMPLE);
      await cell(page, 1, 1).focus();
      await paste(page, text);
      await expectBoard(page, board);
    }
  });

  test('reads the forms that people paste', async (page) => {
    const tile = (x, y, value) => ({ position: { x, y }, value });
    const savedGame = { grid: { size: 2, cells: [[null, tile(0, 1, 4)], [tile(1, 0, 2), null]] } };
    await solve(page);
    for (const [text, board] of [
      ['3\r\n2 2 2\r\n4 4 4\r\n8 8 8\r\n', SAMPLE],
      ['{{2, 0}, {0, 8}}', [[2, 0], [0, 8]]],
      [JSON.stringify(savedGame), [[0, 2], [4, 0]]],
      ['{"board": [[2, null, 4]], "max_moves": 5}', [[2, 0, 4]]],
    ]) {
      await paste(page, text);
      await expectBoard(page, board);
    }
  });

  test('selects the pasted text that an error names', async (page) => {
    await pasteInDialog(page, '[[2, 2, 2],\n [4, six, 4]]');
    await expectText(page, '#paste-problem', /^Line 2, column 6/);
    const selected = await page.$eval('#paste-text', (field) =>
      field.value.slice(field.selectionStart, field.selectionEnd));
    assert.equal(selected, 'six');
  });

  test('gives no advice that only the API can follow', async (page) => {
    for (const [text, advice] of [
      ['[[2, 3]]', /exponent, write 8\.$/],
      ['[[2]]\n[[4]]', /Keep only one\.$/],
      ['2\n2 2\n2 2\nmax_moves=7', /“Moves allowed”\.$/],
    ]) {
      await pasteInDialog(page, text);
      await expectText(page, '#paste-problem', advice);
    }
  });

  test('keeps pasted and linked markup as text', async (page) => {
    await page.goto(`${SERVER_URL}/#board=2-${encodeURIComponent(MARKUP)}`);
    await expectText(page, '#problem', new RegExp(`link.*Row 1, column 2.*${MARKUP}`));
    await pasteInDialog(page, JSON.stringify([[2, MARKUP]]));
    await expectText(page, '#paste-problem', /<img/);
    assert.equal(await page.locator('img[src=x]').count(), 0);

    const policy = (await page.reload()).headers()['content-security-policy'];
    assert.match(policy, /default-src 'none'.*frame-ancestors 'none'/);
    assert.doesNotMatch(policy, /unsafe|\*/);
  });
});

describe('copying', () => {
  test('gives judge text, and a curl command that runs', async (page) => {
    await openBoard(page, SAMPLE, 'moves=7&time=10&path=any');
    assert.equal(await copy(page, '#copy-judge'), '3\n2 2 2\n4 4 4\n8 8 8\n');
    const command = await copy(page, '#copy-curl');
    assert.match(command, /"max_moves":7,"time_limit_ms":10000,"shortest":false/);
    assert.equal(JSON.parse(execFileSync('sh', ['-c', command], { stdio: 'pipe' })).max_tile, 16);

    const link = page.url();
    await openBoard(page, [[2]]);
    await paste(page, command);
    await eventually(() => page.url(), link);
  });

  test('pastes back whatever it copies, even into a cell', async (page) => {
    for (const board of [[[2]], [[1], [2]], [[2, 2, 4, 4]], [[0, 1], [2, 0], [4, 2 ** 47]]]) {
      for (const form of ['link', 'curl', 'judge']) {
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
    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await page.click('#copy-judge');
    await expectText(page, '#copied-note', /selected for you.*only squares/);
    assert.equal(await page.inputValue('#copied-text'), '[[2,0,4],\n [0,8,0]]\n');
    assert.ok(await hasFocus(page.locator('#copied-text')));
  });

  test('works behind a path prefix', async (page) => {
    await page.route('**/*', (route) => {
      const url = route.request().url();
      return url.includes('/tools/') ? route.continue({ url: url.replace('/tools/', '/') }) : route.abort();
    });
    await page.goto(`${SERVER_URL}/tools/`);
    await solve(page);
    assert.match(await copy(page, '#copy-curl'), /\/tools\/solve'/);
  });
});
