import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { korean } from '../../src/web/korean.js';
import {
  cell, eventually, expectBoard, expectText, hasFocus, openBoard, pasteInDialog, post, SAMPLE,
  solve,
} from './actions.js';
import { pageSuite, SERVER_URL } from './browser.js';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const MARKUP = '<img/src=x>';

async function copy(page, selector) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await page.click(selector);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await eventually(clipboard, /./);
  return clipboard();
}

pageSuite('entering a board', (test) => {
  test('takes a board by keyboard alone', async (page) => {
    await page.selectOption('#rows', '2');
    await page.selectOption('#columns', '3');
    await cell(page, 0, 0).focus();
    await page.keyboard.type('2 2 4\n8 0 16');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.type('32');
    await expectBoard(page, [[2, 32, 4], [8, 0, 16]]);
    await page.keyboard.press('Tab');
    assert.ok(await hasFocus(page.locator('#rows')));
  });

  test('keeps cropped cells while the size is being chosen', async (page) => {
    await openBoard(page, SAMPLE);
    await page.selectOption('#rows', '1');
    await expectBoard(page, [SAMPLE[0]]);
    await page.selectOption('#rows', '4');
    await expectBoard(page, [...SAMPLE, [0, 0, 0]]);
    await page.click('#clear');
    await expectBoard(page, Array(4).fill([0, 0, 0]));
    await page.click('#random');
    assert.ok((await solve(page)).max_tile > 0);
  });

  test('reads the forms that people paste', async (page) => {
    const tile = (x, y, value) => ({ position: { x, y }, value });
    const savedGame = { grid: { size: 2, cells: [[null, tile(0, 1, 4)], [tile(1, 0, 2), null]] } };
    for (const [text, board] of [
      ['3\r\n2 2 2\r\n4 4 4\r\n8 8 8\r\n', SAMPLE],
      ['{{2, 0}, {0, 8}}', [[2, 0], [0, 8]]],
      [JSON.stringify(savedGame), [[0, 2], [4, 0]]],
      ['{"board": [[2, null, 4]], "max_moves": 5}', [[2, 0, 4]]],
    ]) {
      await pasteInDialog(page, text);
      await expectBoard(page, board);
    }
  });

  test('takes spreadsheet cells pasted into the grid', async (page) => {
    await page.evaluate(() => navigator.clipboard.writeText('2\t\t4\n8\t16\t32\n'));
    await cell(page, 1, 1).press('Control+v');
    await expectBoard(page, [[2, 0, 4], [8, 16, 32]]);
    assert.equal(await page.inputValue('#columns'), '3');
  }, CLIPBOARD);

  test('takes a board pasted while no field has the focus', async (page) => {
    await solve(page);
    await page.evaluate(() => navigator.clipboard.writeText('2\n2 4\n0 8\n'));
    await page.keyboard.press('Control+v');
    await expectBoard(page, [[2, 4], [0, 8]]);
    assert.ok(await page.isHidden('#result'));
  }, CLIPBOARD);

  test('names the row of a link that was cut short', async (page) => {
    await page.goto(`${SERVER_URL}/#board=2-2-2.4-4`);
    await expectText(page, '#problem', /^The link’s board · Row 2: this row has 2 cells/);
  });

  test('selects the pasted text that an error names', async (page) => {
    await pasteInDialog(page, '2 2 2\n4 six 4\n8 8 8');
    await expectText(page, '#paste-problem', /^Line 2, column 3/);
    const selected = await page.$eval('#paste-text', (field) =>
      field.value.slice(field.selectionStart, field.selectionEnd));
    assert.equal(selected, 'six');
  });

  test('explains in Korean why pasted text is refused', async (page) => {
    for (const [text, code] of [
      ['', 'invalid_board'],
      ['2 2\n2 2 2', 'ragged_rows'],
      ['3\n2 2\n2 2', 'size_mismatch'],
      ['{"board": [[2]], "depth": 10}', 'unknown_option'],
      ['[[281474976710656, 2]]', 'limit_exceeded'],
    ]) {
      await pasteInDialog(page, text);
      await expectText(page, '#paste-problem', new RegExp(korean.problems[code]));
    }
  }, { locale: 'ko-KR' });

  test('marks the cell or option that an error names, until it is changed', async (page) => {
    await cell(page, 1, 2).fill('3');
    await page.click('#solve');
    await expectText(page, '#problem', /^Row 2, column 3/);
    assert.equal(await cell(page, 1, 2).getAttribute('aria-invalid'), 'true');
    assert.ok(await hasFocus(cell(page, 1, 2)));
    await page.click('#language');
    await expectText(page, '#problem', /^2행 3열: .*2의 거듭제곱/);

    await cell(page, 1, 2).fill('4');
    assert.equal(await page.locator('[aria-invalid]').count(), 0);
    await page.check('[name=budget][value=other]');
    await page.fill('#other-budget', '10001');
    await page.click('#solve');
    await page.waitForSelector('#other-budget[aria-invalid]');
  });

  test('keeps pasted and linked markup as text', async (page) => {
    await page.goto(`${SERVER_URL}/#board=2-${encodeURIComponent(MARKUP)}`);
    await expectText(page, '#problem', new RegExp(`link.*Row 1, column 2.*${MARKUP}`));
    await pasteInDialog(page, `2 2\n2 ${MARKUP}`);
    await expectText(page, '#paste-problem', /<img/);
    assert.equal(await page.locator('img[src=x]').count(), 0);
  });

  test('comes with a strict content security policy', async (page) => {
    const policy = (await page.reload()).headers()['content-security-policy'];
    assert.match(policy, /default-src 'none'.*frame-ancestors 'none'/);
    assert.doesNotMatch(policy, /unsafe|\*/);
  });
});

pageSuite('sharing', (test) => {
  test('copies a link, a curl command and judge text that all work', async (page) => {
    await openBoard(page, SAMPLE, 'moves=7&path=any');
    assert.equal(await copy(page, '#copy-judge'), '3\n2 2 2\n4 4 4\n8 8 8\n');
    const command = await copy(page, '#copy-curl');
    assert.match(command, /"max_moves":7,"shortest":false/);
    assert.equal(JSON.parse(execFileSync('sh', ['-c', command], { stdio: 'pipe' })).max_tile, 16);

    await cell(page, 0, 0).fill(String(2 ** 47));
    const link = await copy(page, '#copy-link');
    const friend = await page.context().newPage();
    await friend.goto(link);
    await expectBoard(friend, [[2 ** 47, 2, 2], ...SAMPLE.slice(1)]);
    assert.equal(await friend.inputValue('#other-budget'), '7');
    assert.ok(await friend.isChecked('#any-path'));
  }, CLIPBOARD);

  test('selects the text where there is no clipboard', async (page) => {
    await openBoard(page, [[2, 0, 4], [0, 8, 0]]);
    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await page.click('#copy-judge');
    await expectText(page, '#copied-note', /selected for you.*no size line/);
    assert.equal(await page.inputValue('#copied-text'), '2 0 4\n0 8 0\n');
    assert.ok(await hasFocus(page.locator('#copied-text')));
  });

  for (const board of [[[1], [2]], [[2, 2, 2, 4, 4]]]) {
    test(`copies ${board.length}×${board[0].length} as text that reads back`, async (page) => {
      await openBoard(page, board);
      const replay = await post('replay', { board: await copy(page, '#copy-judge'), path: [] });
      assert.deepEqual(replay.board, board);
    }, CLIPBOARD);
  }

  test('works behind a path prefix', async (page) => {
    await page.route('**/*', (route) => {
      const url = route.request().url();
      return url.includes('/tools/') ? route.continue({ url: url.replace('/tools/', '/') }) : route.abort();
    });
    await page.goto(`${SERVER_URL}/tools/`);
    assert.equal((await solve(page)).status, 'optimal');
    assert.match(await copy(page, '#copy-curl'), /\/tools\/solve'/);
  }, CLIPBOARD);
});
