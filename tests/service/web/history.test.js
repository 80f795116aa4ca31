import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe } from 'node:test';
import {
  boardOn, cell, click, eventually, expectBoard, expectText, hashFor, hashOn, openBoard, paste,
  pasteInDialog, playMoves, press, SAMPLE, solve, startPlaying, WARM_UP,
} from './actions.js';
import { OWN_TAB, test } from './page-test.js';

const CHAIN = [[2, 2, 4, 8]];

function optionsOn(page) {
  return Promise.all([
    page.inputValue('[name=budget]:checked'), page.inputValue('#other-budget'),
    page.inputValue('#time-limit'), page.isChecked('#any-path'),
  ]);
}

describe('undo', () => {
  test('takes back and repeats each kind of change, by key and by button', async (page) => {
    const boards = [WARM_UP];
    for (const change of [
      () => cell(page, 0, 2).pressSequentially('1024'),
      () => paste(page, '4\t8'),
      () => page.selectOption('#rows', '3'),
      () => click(page, '#clear'),
      () => page.selectOption('#example', 'wide'),
      () => click(page, '#random'),
      () => pasteInDialog(page, '[[2, 2]]'),
    ]) {
      await change();
      await eventually(async () => String(await boardOn(page)) === String(boards.at(-1)), false);
      boards.push(await boardOn(page));
    }
    for (const [index, board] of boards.toReversed().slice(1).entries()) {
      await (index % 2 ? click(page, '#undo') : press(page, 'Control+z'));
      await expectBoard(page, board);
    }
    assert.equal(await page.getAttribute('#undo', 'aria-disabled'), 'true');
    for (const [index, board] of boards.slice(1).entries()) {
      await (index % 3 ? press(page, index % 2 ? 'Control+y' : 'Control+Shift+Z') : click(page, '#redo'));
      await expectBoard(page, board);
    }
  });

  test('keeps cropped cells through an edit', async (page) => {
    await openBoard(page, SAMPLE);
    await page.selectOption('#rows', '1');
    await page.selectOption('#columns', '2');
    await cell(page, 0, 0).fill('64');
    await page.selectOption('#rows', '4');
    await page.selectOption('#columns', '3');
    await expectBoard(page, [[64, 2, 2], [4, 4, 4], [8, 8, 8], [0, 0, 0]]);
  });

  test('brings back a result and a game, after a reload too', async (page) => {
    await openBoard(page, CHAIN);
    await solve(page);
    await startPlaying(page);
    await playMoves(page, 'Left', 'Left');
    await click(page, '#restart');
    await expectBoard(page, CHAIN);
    await click(page, '#mode-edit');
    await click(page, '#clear');
    await expectText(page, '#result-title', 'Not solved yet');

    await page.reload();
    await press(page, 'Control+z', 'Control+z');
    await expectText(page, '#result-title', 'Largest tile: 16');
    await expectBoard(page, [[8, 8, 0, 0]]);
  });
});

describe('the address', () => {
  test('keeps an unsolved board, a result and a game through a reload', async (page) => {
    await openBoard(page, CHAIN);
    await cell(page, 0, 3).fill('six');
    await page.reload();
    assert.equal(await cell(page, 0, 3).inputValue(), 'six');

    await cell(page, 0, 3).fill('8');
    await solve(page);
    await startPlaying(page);
    await playMoves(page, 'Right');
    await expectBoard(page, [[0, 4, 4, 8]]);
    await page.reload();
    await expectText(page, '#result-title', 'Largest tile: 16');
    await playMoves(page, 'Right');
    await expectBoard(page, [[0, 0, 8, 8]]);
  });

  test('keeps up with more edits than a browser lets change it', async (page) => {
    await cell(page, 0, 0).evaluate((input) => {
      for (let edit = 0; edit <= 300; edit++) {
        input.value = edit === 300 ? '512' : String(2 << edit % 2);
        input.dispatchEvent(new Event('input'));
      }
    });
    await eventually(() => hashOn(page), /^#board=512-32-/);
  });

  test('steps back and forward through solved boards', async (page) => {
    const solved = [];
    for (const name of ['sample', 'repeat', 'snake']) {
      await click(page, '#mode-edit');
      await click(page, '#random');
      await page.selectOption('#example', name);
      await solve(page);
      solved.push([await boardOn(page), await page.innerText('#result-title')]);
    }
    for (const [go, index] of [['goBack', 1], ['goBack', 0], ['goForward', 1], ['goForward', 2]]) {
      await page[go]();
      await expectBoard(page, solved[index][0]);
      await expectText(page, '#result-title', solved[index][1]);
    }
  });

  test('carries every option, and a pasted link opens', async (page) => {
    await openBoard(page, SAMPLE);
    await page.fill('#other-budget', '7');
    await page.selectOption('#time-limit', '10');
    await click(page, '#any-path');
    await eventually(() => hashOn(page), hashFor(SAMPLE, 'moves=7&time=10&path=any'));
    const link = await page.evaluate(() => location.href);

    await openBoard(page, CHAIN);
    await paste(page, link);
    await expectBoard(page, SAMPLE);
    assert.deepEqual(await optionsOn(page), ['other', '7', '10', true]);
  });

  test('opens the links of version 1', async (page) => {
    for (const [hash, board, options] of [
      ['#board=2-2-2.4-4-4.8-8-8&moves=10&path=any', SAMPLE, ['10', '10', '', true]],
      ['#board=2-2-4-8&moves=unlimited', CHAIN, ['unlimited', '', '', false]],
      ['#board=1.2&moves=0', [[1], [2]], ['other', '0', '', false]],
      ['#board=281474976710656-0', [[2 ** 48, 0]], ['5', '5', '', false]],
      ['#moves=%EF%BC%92&board=2--1%2C024', [[2, 0, 1024]], ['other', '２', '', false]],
    ]) {
      await page.goto(`/${hash}`);
      await expectBoard(page, board);
      assert.deepEqual(await optionsOn(page), options);
      assert.equal(await page.innerText('#problem'), '');
    }
  });

  test('opens a link while the server is away, and solves that board later', async (page) => {
    await page.route(/solve|replay/, (route) => route.abort());
    await openBoard(page, SAMPLE);
    await click(page, '#solve');
    await expectText(page, '#problem', /did not answer/);
    await page.unrouteAll();
    await click(page, '#retry');
    await expectText(page, '#result-title', 'Largest tile: 16');
    assert.equal(await hashOn(page), hashFor(SAMPLE));
  });

  test('holds on to a broken link, and offers it for correction', async (page) => {
    for (const [hash, message] of [
      ['#board=2-3', /^The link · Row 1, column 2: “3” is not a tile/],
      ['#board=2-2&moves=many', /^The link · Number of moves: Use 0 to 10,000/],
      ['#board=2-2&time=soon', /^The link · Time limit: /],
      ['#board=2-2&time=3000000', /^The link · Time limit: .*1,000,000/],
      [`#board=${'2-'.repeat(64)}2`, /^The link: A board has at most 64 columns/],
      ['#board=2-2-2.4-4', /^The link · Row 2: This row has length 2, and the first has 3/],
    ]) {
      await page.goto(`/${hash}`);
      await click(page, '#solve');
      await expectText(page, '#problem', message);
      await expectText(page, '#result-title', 'Not solved yet');
      assert.equal(await hashOn(page), hash);
    }
    await click(page, '#retry');
    await pasteInDialog(page, `${await page.inputValue('#paste-text')}-8`);
    await expectBoard(page, [[2, 2, 2], [4, 4, 8]]);
    await page.goBack();
    assert.equal(await hashOn(page), '#board=2-2-2.4-4');
  });
});

describe('storage', () => {
  /** What a release left in the browser: its address, `history.state` and both storages. */
  const storedBy = (release) =>
    JSON.parse(readFileSync(new URL(`stored/${release}.json`, import.meta.url)));

  /** Loads the page at `hash` with exactly these things stored. */
  async function openWith(page, stored) {
    await page.goto('/health');
    await page.evaluate(({ hash, entry, localStorage: local, sessionStorage: session }) => {
      localStorage.clear();
      sessionStorage.clear();
      Object.assign(localStorage, local);
      Object.assign(sessionStorage, session);
      history.replaceState(entry, '', `/${hash}`);
    }, stored);
    await page.reload();
  }

  /** The game and result with which stored/1.1.0.json was left. Its budget was typed as 10.000. */
  async function expectWorkOf110(page) {
    await expectBoard(page, [[0, 8, 0], [32, 16, 0]]);
    await expectText(page, '#tally-moves', '2 / 10');
    await expectText(page, '#tally-score', '64');
    await expectText(page, '#result-tile', '32');
    await expectText(page, '#tile-proof', /10번 이내/);
    assert.deepEqual(await optionsOn(page), ['10', '10', '10', true]);
    assert.equal(await page.isChecked('#show-hints'), false);
  }

  test('opens the link and language that release 1.0.0 left', async (page) => {
    await openWith(page, storedBy('1.0.0'));
    await expectBoard(page, CHAIN);
    assert.deepEqual(await optionsOn(page), ['other', '2', '', true]);
    assert.equal(await page.getAttribute('html', 'lang'), 'ko');
  });

  test('opens the history entry that release 1.1.0 left', async (page) => {
    await openWith(page, { ...storedBy('1.1.0'), sessionStorage: {} });
    await expectWorkOf110(page);
    await click(page, '#mode-edit');
    await page.selectOption('#rows', '3');
    await expectBoard(page, [[8, 8, 8], [16, 8, 8], [4, 4, 2]]);
  });

  test('opens the session that release 1.1.0 left, with its undo history', async (page) => {
    await openWith(page, { ...storedBy('1.1.0'), entry: null });
    await expectWorkOf110(page);
    await press(page, 'Control+y');
    await expectBoard(page, [[0, 0, 8], [0, 32, 16]]);
    await press(page, ...Array(8).fill('Control+z'));
    await expectBoard(page, CHAIN);
    await expectText(page, '#result-tile', '8');
  });

  test('falls back on the link if what is stored is damaged or newer', async (page) => {
    const { entry, sessionStorage: { 'maxtile-session': session } } = storedBy('1.1.0');
    const damaged = (changes) =>
      ({ ...entry, value: { ...entry.value, work: { ...entry.value.work, ...changes } } });
    for (const [badEntry, badSession] of [
      [damaged({ board: [[2], []] }), session.slice(0, 99)],
      [damaged({ result: {} }), session.replace('"version":1', '"version":3')],
    ]) {
      const sessionStorage = { 'maxtile-session': badSession };
      const localStorage = { 'maxtile-settings': badSession };
      const hash = hashFor(SAMPLE);
      await openWith(page, { hash, entry: badEntry, sessionStorage, localStorage });
      await expectBoard(page, SAMPLE);
      assert.ok(await page.isDisabled('#undo'));
    }
  });

  test('keeps a result through a reload with storage blocked', async (page) => {
    await page.addInitScript(() => {
      for (const area of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, area, { get() {
          throw new DOMException('blocked', 'SecurityError');
        } });
      }
    });
    await page.reload();
    await click(page, '#language');
    await solve(page);
    await page.reload();
    await expectText(page, '#result-title', 'Largest tile: 256');
  }, OWN_TAB);
});
