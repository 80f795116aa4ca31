import assert from 'node:assert/strict';
import { describe } from 'node:test';
import {
  cell, click, eventually, expectBoard, expectText, hashFor, hashOn, inKorean, openBoard, paste,
  pasteInDialog, press, SAMPLE, solve, WARM_UP,
} from './actions.js';
import { test } from './page-test.js';

const MARKUP = '<img/src=x>';
const BLOCK = '8\t8\t8\r\n16\t8\t8\r\n4\t4\t2\r\n';

describe('pasting cells', () => {
  test('replaces the board with a block at the first cell', async (page) => {
    await cell(page, 0, 0).focus();
    await paste(page, BLOCK);
    await expectBoard(page, [[8, 8, 8], [16, 8, 8], [4, 4, 2]]);
    assert.ok(await page.isHidden('#notes'));
    await solve(page);
    await expectText(page, '#result-title', 'Largest tile: 64');

    await click(page, '#mode-edit');
    await cell(page, 0, 0).focus();
    await paste(page, '\t16\r\n32\t\r\n');
    await expectBoard(page, [[0, 16], [32, 0]]);
  });

  test('lays anything else over the board, and says so', async (page) => {
    for (const [text, board] of [
      ['16 32', [[2, 2, 2], [4, 16, 32], [8, 8, 8]]],
      ['16,32\n\n', [[2, 2, 2], [4, 16, 32], [8, 8, 8]]],
      ['16\r\n32\r\n', [[2, 2, 2], [4, 16, 4], [8, 32, 8]]],
      ['\t16\r\n32\t\r\n', [[2, 2, 2], [4, 0, 16], [8, 32, 0]]],
      ['"1,024"\t3.2E+01', [[2, 2, 2], [4, 1024, 32], [8, 8, 8]]],
      [BLOCK, [[2, 2, 2, 0], [4, 8, 8, 8], [8, 16, 8, 8], [0, 4, 4, 2]]],
    ]) {
      await openBoard(page, SAMPLE);
      await cell(page, 1, 1).focus();
      await paste(page, text);
      await expectBoard(page, board);
      await expectText(page, '#notes', /laid over the board/);
    }
    await solve(page);
    await expectText(page, '#notes', /^The 3×3 cells.*paste them into its first cell/);
  });

  test('takes one cell as typed, and a whole board in any cell', async (page) => {
    await openBoard(page, SAMPLE);
    await cell(page, 1, 1).focus();
    await paste(page, '64\n');
    await expectBoard(page, [[2, 2, 2], [4, 64, 4], [8, 8, 8]]);
    await paste(page, '2 4\n0 8\n');
    await expectBoard(page, [[2, 4], [0, 8]]);
  });

  test('does not bring back cropped tiles', async (page) => {
    await openBoard(page, SAMPLE);
    await page.selectOption('#rows', '2');
    await page.selectOption('#columns', '2');
    await cell(page, 1, 1).focus();
    await paste(page, '16\t16\n16\t16');
    await expectBoard(page, [[2, 2, 0], [4, 16, 16], [0, 16, 16]]);
  });
});

describe('pasting a board', () => {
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
      assert.ok(await page.isHidden('#notes'));
    }
  });

  test('shows the reader’s warnings beside the board for as long as it stays', async (page) => {
    await paste(page, '8,8,0,,16\n2,0,0,,\n0,4,0,,\n');
    await expectText(page, '#notes', /read as 3×5, which is no square/);
    await solve(page);
    await inKorean(page);
    await expectText(page, '#notes', /3행 5열/);
    await click(page, '#mode-edit');
    await click(page, '#clear');
    assert.ok(await page.isHidden('#notes'));
    await click(page, '#undo');
    await expectText(page, '#notes', /3행 5열/);
  });

  test('brings the options of a request or a curl command, or names those it left', async (page) => {
    for (const [text, options, left] of [
      ['```json\n{"board": [[4, 4]], "maxMoves": 12, "shortest": false}\n```', 'moves=12&path=any'],
      ['{"board": [[4, 4]], "max_moves": 7, "target": 8, "id": "a"}', 'moves=7', /: target\.$/],
      ['$ curl -s -d \'[[2,2]]\' \\\n \'localhost:8080/solve?max_moves=unlimited&exponents\' | jq .', 'moves=unlimited'],
      ['curl --json "{\\"board\\":[[4,4]],\\"time_limit_ms\\":1500}" localhost/solve', 'moves=5&time=1.5'],
      ['curl "$SOLVER?max_moves=8" -d "[[4,4]]"', 'moves=8'],
      ['curl -F "board=[[4,4]]" -F max_moves=9 -F min_tile=8 localhost/solve', 'moves=9', /min_tile/],
    ]) {
      await paste(page, text);
      await eventually(() => hashOn(page), hashFor([[4, 4]], options));
      await expectText(page, '#message', /^The paste set the options: /);
      await expectText(page, '#note-list', left ?? '');
    }
    await paste(page, '{"board": [[8]]}');
    await eventually(() => hashOn(page), hashFor([[8]], 'moves=9'));
    await paste(page, 'curl --data-binary @board.txt localhost:8080/solve');
    await expectText(page, '#paste-problem', /paste what the file holds/);
  });

  test('keeps several boards at hand, through other work and a reload', async (page) => {
    const boards = [[[2, 2], [4, 0]], [[8, 8], [0, 16]], [[4, 0], [0, 4]]];
    for (const text of [
      JSON.stringify(boards.map((board) => ({ board }))),
      boards.map((board) => JSON.stringify(board)).join('\n'),
      '3\n2\n2 2\n4 0\n2\n8 8\n0 16\n2\n4 0\n0 4\n',
      'case 1\r\n2 2\r\n4 0\r\nanswer: 8\r\n\r\ncase 2\r\n8 8\r\n0 16\r\n\r\n4 0\r\n0 4\r\n',
    ]) {
      await paste(page, text);
      for (const [index, board] of boards.entries()) {
        if (index > 0) await page.press('#next-board', 'Enter');
        await expectBoard(page, board);
        await expectText(page, '#note-list', new RegExp(`^This is board ${index + 1} of 3`));
      }
    }
    await click(page, '#random');
    await page.reload();
    await page.selectOption('#example', { label: 'Pasted board 2, 2×2' });
    await expectBoard(page, boards[1]);
  });

  test('gives no board the options of another in the same paste', async (page) => {
    await paste(page, '[{"board": [[2, 2]], "max_moves": 9}, {"board": [[4, 4]]}]');
    await eventually(() => hashOn(page), hashFor([[2, 2]], 'moves=9'));
    await click(page, '#next-board');
    await eventually(() => hashOn(page), hashFor([[4, 4]], 'moves=5'));
  });

  test('takes a board as one even while the budget has the focus', async (page) => {
    await click(page, '[name=budget][value=other]');
    await paste(page, '1,000\n');
    await paste(page, BLOCK);
    await eventually(() => hashOn(page), hashFor([[8, 8, 8], [16, 8, 8], [4, 4, 2]], 'moves=1000'));
  });

  test('says when a paste holds more boards than it reads', async (page) => {
    await paste(page, '[[2]]\n'.repeat(60));
    await expectText(page, '#note-list', /Only the paste’s first 50 were read/);
  });
});

describe('a refused paste', () => {
  /** The selected text, and whether its line is within the text area's window. */
  const selection = (page) => page.$eval('#paste-text', (field) => {
    const lines = field.value.slice(0, field.selectionStart).split('\n');
    const top = (lines.length - 1) / field.value.split('\n').length * field.scrollHeight;
    const widest = Math.max(...field.value.split('\n').map((line) => line.length));
    const left = lines.at(-1).length / widest * field.scrollWidth;
    const isInView = top >= field.scrollTop && top < field.scrollTop + field.clientHeight
      && left >= field.scrollLeft && left < field.scrollLeft + field.clientWidth;
    return [field.value.slice(field.selectionStart, field.selectionEnd), isInView];
  });

  test('has the text at fault selected and scrolled into view', async (page) => {
    const rows = Array.from({ length: 60 }, () => Array(60).fill('2'));
    rows[39][49] = 'six';
    for (const [text, place] of [
      [`[${rows.map((row) => `[${row.join(', ')}]`).join(',\n')}]`, /^Line 40, column 149/],
      [`${'[[2]]\n'.repeat(3)}[[2, six]]`, /^Line 4, column 6/],
      ['curl localhost/solve \\\n -d \'[[2, six]]\'', /^Line 2, column 11/],
    ]) {
      await paste(page, text);
      await expectText(page, '#paste-problem', place);
      assert.deepEqual(await selection(page), ['six', true]);
      await press(page, 'Escape');
    }
    await expectBoard(page, WARM_UP);
  });

  test('gets no advice that only the API can follow', async (page) => {
    for (const [text, advice] of [
      ['[[2, 3]]', /exponent, write 8\.$/],
      ['2\n2 2\n2 2\nmax_moves=7', /“Moves allowed”\.$/],
      ['[[[2]], [[6, 100]]]', /^Board 2 · Row 1, column 1: “6” is not a tile/],
    ]) {
      await pasteInDialog(page, text);
      await expectText(page, '#paste-problem', advice);
    }
  });

  test('keeps pasted and linked markup as text', async (page) => {
    await page.goto(`/#board=2-${encodeURIComponent(MARKUP)}`);
    await expectText(page, '#problem', new RegExp(`link.*Row 1, column 2.*${MARKUP}`));
    await paste(page, `curl -d [[2]] -F '${MARKUP.replace('=', '')}' localhost/solve`);
    await expectText(page, '#notes', /<img/);
    await pasteInDialog(page, JSON.stringify([[2, MARKUP]]));
    await expectText(page, '#paste-problem', /<img/);
    assert.equal(await page.locator('main img, dialog img').count(), 0);

    const policy = (await page.request.get('/')).headers()['content-security-policy'];
    assert.match(policy, /default-src 'none'.*connect-src 'self'.*frame-ancestors 'none'/);
    assert.doesNotMatch(policy, /unsafe|\*/);
  });
});
