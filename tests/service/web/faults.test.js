import assert from 'node:assert/strict';
import { describe } from 'node:test';
import {
  awaitHints, cell, eventually, expectBoard, expectText, holdRequests, openBoard, pasteInDialog,
  playMoves, post, press, SAMPLE, solve, startPlaying,
} from './actions.js';
import { OWN_TAB, pageTests } from './browser.js';

const BOARD = [[2, 2, 4], [0, 0, 8]];

const test = await pageTests();

describe('faults', () => {
  test('shows a server that hangs as waiting, and drops the keys pressed meanwhile', async (page) => {
    await openBoard(page, BOARD);
    await startPlaying(page);
    await awaitHints(page);
    const release = await holdRequests(page, '**/replay');
    await press(page, 'ArrowLeft', 'ArrowDown');
    await expectText(page, '#message', /^Waiting for the server/);
    await press(page, 'ArrowDown', 'ArrowLeft');
    release();
    await expectText(page, '#message', /^Use the arrow keys/);
    await playMoves(page, 'Right');
    await expectBoard(page, [[0, 0, 8], [0, 0, 8]]);
    await expectText(page, '#tally-moves', '2 / 5');
  });

  test('drops keys too while it is the hints that hang', async (page) => {
    await openBoard(page, BOARD);
    const release = await holdRequests(page, /solve|replay/);
    await startPlaying(page);
    await expectText(page, '#message', /^Waiting for the server/);
    await press(page, 'ArrowDown');
    release();
    await playMoves(page, 'Left');
    await expectBoard(page, [[4, 4, 0], [8, 0, 0]]);
  });

  test('can cancel a solve that hangs, and in the end gives up on one', async (page) => {
    await page.clock.install();
    await holdRequests(page, '**/solve');
    await page.click('#solve');
    await expectText(page, '#message', /^Waiting for the server/);
    await page.click('#cancel');
    await expectText(page, '#message', 'Cancelled.');
    await page.click('#solve');
    await page.clock.fastForward(30_000);
    await expectText(page, '#problem', /did not answer/);
  }, OWN_TAB);

  test('offers a retry for a solve that is refused, dropped or cut off', async (page) => {
    const progress = `event: progress\ndata: ${JSON.stringify(await post('solve', SAMPLE))}\n\n`;
    const stream = (body) => (route) => route.fulfill({ contentType: 'text/event-stream', body });
    await openBoard(page, SAMPLE);
    for (const [fail, message] of [
      [(route) => route.fulfill({ status: 503, body: '<h1>No server</h1>' }), /busy/],
      [(route) => route.abort(), /did not answer/],
      [stream(progress), /did not answer/],
      [stream(`${progress}event: problem\ndata: {"code":"draining","detail":"going"}\n\n`), /going/],
    ]) {
      await page.route('**/solve', fail, { times: 1 });
      await page.click('#solve');
      await expectText(page, '#problem', message);
      await page.click('#retry');
      await page.waitForSelector('#proofs');
      assert.equal(await page.innerText('#problem'), '');
    }
  });

  test('retries a solution’s moves, the hints and a move, but not the moves behind it', async (page) => {
    const failOnce = (pattern) => page.route(pattern, (route) => route.abort(), { times: 1 });
    await openBoard(page, BOARD);
    await failOnce('**/replay');
    await solve(page);
    await page.click('#retry');
    await page.waitForSelector('#viewer .marked');

    await failOnce('**/solve');
    await startPlaying(page);
    await page.click('#retry');
    await expectText(page, '#pad', /no change/);
    await awaitHints(page);

    let fail;
    await page.route('**/replay', (route) => {
      fail = () => route.abort();
    }, { times: 1 });
    await press(page, 'ArrowLeft', 'ArrowDown');
    await eventually(() => typeof fail, 'function');
    await fail();
    await page.click('#retry');
    await expectBoard(page, [[4, 4, 0], [8, 0, 0]]);
    assert.equal(await page.innerText('#problem'), '');
  });

  test('clears the error by itself when the server is back', async (page) => {
    await page.context().setOffline(true);
    await Promise.all([
      page.waitForEvent('requestfailed', (request) => request.url().endsWith('/health')),
      startPlaying(page),
    ]);
    await expectText(page, '#problem', /did not answer/);
    await page.context().setOffline(false);
    await page.waitForSelector('#pad .best');
    assert.equal(await page.innerText('#problem'), '');
  });
});

describe('errors in Korean', () => {
  async function expectKorean(page, selector, facts) {
    await expectText(page, selector, facts);
    const unquoted = (await page.innerText(selector)).replace(/‘.*’|JSON/g, '');
    assert.doesNotMatch(unquoted, /[a-z]/i);
  }

  test('keep the facts of a refused paste', async (page) => {
    for (const [text, facts] of [
      ['', /보드가 없/],
      ['[[2, 2], [2, 2, 2]]', /3칸.*2칸/],
      ['3\n2 2 2\n2 2 2', /3.*2행/],
      ['{"board": [[2]], "depth": 10}', /‘depth’/],
      ['{"board": [[2]], "max_moves": -1}', /‘max_moves’.*10,000/],
      ['[[2, 6]]', /‘6’/],
      ['[[2, 2], [2', /잘렸는지/],
      ['2,2,2\n4,1,024', /‘1,024’/],
      ['[[2]]\n[[4]]', /두 번째 보드/],
      [' '.repeat(2 ** 16), /65,536바이트/],
      ['[2, 2, 2]', /3칸/],
      [`[[${2 ** 49}]]`, /너무 큽니다.*2\^48/],
      [`[[${2 ** 48}, 2]]`, /더하면.*2\^48/],
      [JSON.stringify(Array(65).fill([2])), /64행/],
    ]) {
      await pasteInDialog(page, text);
      await expectKorean(page, '#paste-problem', facts);
    }
  }, { locale: 'ko-KR' });

  test('keep the facts of a bad cell or option', async (page) => {
    await openBoard(page, SAMPLE, 'time=90');
    await page.click('#solve');
    await expectKorean(page, '#problem', /^시간 제한: .*60초/);
    await page.waitForSelector('#time-limit[aria-invalid]');
    await page.fill('#other-budget', '10001');
    await page.click('#solve');
    await expectKorean(page, '#problem', /^이동 횟수: .*10,000/);
    await cell(page, 1, 2).fill(String(2 ** 50));
    await page.click('#solve');
    await expectKorean(page, '#problem', /^2행 3열: 이 블록은 너무 큽니다/);
  }, { locale: 'ko-KR' });
});
