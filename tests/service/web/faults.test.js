import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  awaitHints, cell, click, eventually, expectBoard, expectShown, expectText, holdRequests, inKorean,
  openBoard, openHardBoard, pasteInDialog, playMoves, post, press, SAMPLE, solve, startLongSearch,
  startPlaying,
} from './actions.js';
import { visit } from './browser.js';
import { OWN_TAB, test } from './page-test.js';
import { startServer } from './servers.js';

const BOARD = [[2, 2, 4], [0, 0, 8]];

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
    await click(page, '#solve');
    await expectText(page, '#message', /^Waiting for the server/);
    await click(page, '#cancel');
    await expectText(page, '#message', 'Cancelled.');
    await click(page, '#solve');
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
      [stream(`${progress}event: problem\ndata: {"code":"draining","detail":"going"}\n\n`), /^The server is shutting down/],
    ]) {
      await page.route('**/solve', fail, { times: 1 });
      await click(page, '#solve');
      await expectText(page, '#problem', message);
      await click(page, '#retry');
      await expectShown(page, '#viewer .marked');
      await expectShown(page, '#proofs');
      assert.equal(await page.innerText('#problem'), '');
    }
  });

  test('retries a solution’s moves, the hints and a move, but not the moves behind it', async (page) => {
    const failOnce = (pattern) => page.route(pattern, (route) => route.abort(), { times: 1 });
    await openBoard(page, BOARD);
    await failOnce('**/replay');
    await solve(page);
    await click(page, '#retry');
    await expectShown(page, '#viewer .marked');

    await failOnce('**/solve');
    await startPlaying(page);
    await click(page, '#retry');
    await expectText(page, '#pad', /no change/);
    await awaitHints(page);

    let fail;
    await page.route('**/replay', (route) => {
      fail = () => route.abort();
    }, { times: 1 });
    await press(page, 'ArrowLeft', 'ArrowDown');
    await eventually(() => typeof fail, 'function');
    await fail();
    await click(page, '#retry');
    await expectBoard(page, [[4, 4, 0], [8, 0, 0]]);
    assert.equal(await page.innerText('#problem'), '');
  });

  test('clears the error by itself when the server is back', async (page) => {
    await page.context().setOffline(true);
    await Promise.all([
      page.waitForEvent('requestfailed', (request) => request.url().endsWith('/ready')),
      startPlaying(page),
    ]);
    await expectText(page, '#problem', /did not answer/);
    await page.context().setOffline(false);
    await expectShown(page, '#pad .best');
    assert.equal(await page.innerText('#problem'), '');
  });
});

describe('a server of its own', () => {
  it('is not said to be back until it is, after it shuts down in mid-search', async (context) => {
    const server = await startServer(context, ['--drain-delay-ms', 60_000]);
    await visit({ baseURL: server.url }, async (page) => {
      await startLongSearch(page);
      server.child.kill('SIGTERM');
      await eventually(async () => (await fetch(`${server.url}/ready`)).status, 503);
      server.child.kill('SIGTERM'); // a second signal ends the searches at once
      await expectText(page, '#tile-proof', /The server ended the search early/);
      await server.exited;
      await click(page, '#solve');
      await expectText(page, '#problem', /^The server did not answer/);

      // A server that is shutting down is alive, but not ready.
      const draining = { status: 503, json: { code: 'draining' } };
      await page.route('**/ready', (route) => route.fulfill(draining));
      await startServer(context, [], server.port);
      await page.waitForResponse('**/ready');
      await page.waitForResponse('**/ready');
      await expectText(page, '#problem', /^The server did not answer/);
      await page.unrouteAll();
      await expectText(page, '#problem', '');
      await expectShown(page, '#viewer .marked');
    });
  });

  it('is offered no more time than it allows', async (context) => {
    const server = await startServer(context, ['--max-time-limit-ms', 5000]);
    await visit({ baseURL: server.url }, async (page) => {
      await eventually(() => page.locator('#time-limit option').allTextContents(), ['Default (2 s)', '5 s']);
      await openHardBoard(page, 0.05);
      await solve(page);
      await expectText(page, '#tile-proof', /Time ran out/);
      await expectText(page, '#longer', /up to 5 s/);
      const [response] = await Promise.all([page.waitForResponse('**/solve'), click(page, '#longer')]);
      assert.equal(response.request().postDataJSON().time_limit_ms, 5000);
      assert.equal(response.status(), 200);
    });
  });
});

// words.test.js tries every code. These show that the page uses its words.
describe('errors in Korean', () => {
  async function expectKorean(page, selector, facts) {
    await expectText(page, selector, facts);
    const unquoted = (await page.innerText(selector)).replace(/‘.*’|JSON/g, '');
    assert.doesNotMatch(unquoted, /[a-z]/i);
  }

  test('keep the facts of a refused paste', async (page) => {
    await inKorean(page);
    for (const [text, facts] of [
      ['[[2, 2], [2, 2, 2]]', /3칸.*2칸/],
      ['3\n', /크기/],
      ['{"board": [[2]], "max_moves": -1}', /‘max_moves’.*10,000/],
      [' '.repeat(2 ** 16), /65,536바이트/],
    ]) {
      await pasteInDialog(page, text);
      await expectKorean(page, '#paste-problem', facts);
    }
  });

  test('keep the facts of a bad cell or option', async (page) => {
    await inKorean(page);
    await openBoard(page, SAMPLE, 'time=90');
    await click(page, '#solve');
    await expectKorean(page, '#problem', /^시간 제한: .*60초/);
    assert.ok(await page.isHidden('#retry'));
    await page.fill('#other-budget', '10001');
    await click(page, '#solve');
    await expectKorean(page, '#problem', /^이동 횟수: .*10,000/);
    await cell(page, 1, 2).fill(String(2 ** 50));
    await click(page, '#solve');
    await expectKorean(page, '#problem', /^2행 3열: 이 블록은 너무 큽니다/);
  });
});
