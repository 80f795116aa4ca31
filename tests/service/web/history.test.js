import assert from 'node:assert/strict';
import { describe } from 'node:test';
import {
  boardOn, cell, eventually, expectBoard, expectText, hashFor, hashOn, openBoard, paste,
  pasteInDialog, playMoves, press, SAMPLE, solve, startPlaying, WARM_UP,
} from './actions.js';
import { OWN_TAB, pageTests, SERVER_URL } from './browser.js';

const CHAIN = [[2, 2, 4, 8]];

function optionsOn(page) {
  return Promise.all([
    page.inputValue('[name=budget]:checked'), page.inputValue('#other-budget'),
    page.inputValue('#time-limit'), page.isChecked('#any-path'),
  ]);
}

const test = await pageTests();

describe('undo', () => {
  test('takes back and repeats each kind of change, by key and by button', async (page) => {
    const boards = [WARM_UP];
    for (const change of [
      () => cell(page, 0, 2).pressSequentially('1024'),
      () => paste(page, '4\t8'),
      () => page.selectOption('#rows', '3'),
      () => page.click('#clear'),
      () => page.selectOption('#example', 'wide'),
      () => page.click('#random'),
      () => pasteInDialog(page, '[[2, 2]]'),
    ]) {
      await change();
      await eventually(async () => String(await boardOn(page)) === String(boards.at(-1)), false);
      boards.push(await boardOn(page));
    }
    for (const [index, board] of boards.toReversed().slice(1).entries()) {
      await (index % 2 ? page.click('#undo') : press(page, 'Control+z'));
      await expectBoard(page, board);
    }
    assert.equal(await page.getAttribute('#undo', 'aria-disabled'), 'true');
    for (const [index, board] of boards.slice(1).entries()) {
      await (index % 3 ? press(page, index % 2 ? 'Control+y' : 'Control+Shift+Z') : page.click('#redo'));
      await expectBoard(page, board);
    }
  });

  test('keeps cropped cells through an edit and a reload', async (page) => {
    await openBoard(page, SAMPLE);
    await page.selectOption('#rows', '1');
    await page.selectOption('#columns', '2');
    await cell(page, 0, 0).fill('64');
    await page.reload();
    await page.selectOption('#rows', '4');
    await page.selectOption('#columns', '3');
    await expectBoard(page, [[64, 2, 2], [4, 4, 4], [8, 8, 8], [0, 0, 0]]);
  });

  test('brings back a result and a game, after a reload too', async (page) => {
    await openBoard(page, CHAIN);
    await solve(page);
    await startPlaying(page);
    await playMoves(page, 'Left', 'Left');
    await page.click('#restart');
    await expectBoard(page, CHAIN);
    await page.click('#mode-edit');
    await page.click('#clear');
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
      await page.click('#mode-edit');
      await page.click('#random');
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
    await page.check('#any-path');
    const link = page.url();
    assert.equal(await hashOn(page), hashFor(SAMPLE, 'moves=7&time=10&path=any'));

    const friend = await page.context().newPage();
    await friend.goto(SERVER_URL);
    await paste(friend, link);
    await expectBoard(friend, SAMPLE);
    assert.deepEqual(await optionsOn(friend), ['other', '7', '10', true]);
    await friend.close();
  });

  test('opens the links of version 1', async (page) => {
    for (const [hash, board, options] of [
      ['#board=2-2-2.4-4-4.8-8-8&moves=10&path=any', SAMPLE, ['10', '10', '', true]],
      ['#board=2-2-4-8&moves=unlimited', CHAIN, ['unlimited', '', '', false]],
      ['#board=1.2&moves=0', [[1], [2]], ['other', '0', '', false]],
      ['#board=281474976710656-0', [[2 ** 48, 0]], ['5', '5', '', false]],
      ['#moves=%EF%BC%92&board=2--1%2C024', [[2, 0, 1024]], ['other', '２', '', false]],
    ]) {
      await page.goto(`${SERVER_URL}/${hash}`);
      await expectBoard(page, board);
      assert.deepEqual(await optionsOn(page), options);
      assert.equal(await page.innerText('#problem'), '');
    }
  });

  test('opens a link while the server is away, and solves that board later', async (page) => {
    await page.route(/solve|replay/, (route) => route.abort());
    await openBoard(page, SAMPLE);
    await page.click('#solve');
    await expectText(page, '#problem', /did not answer/);
    await page.unrouteAll();
    await page.click('#retry');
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
      ['#board=2-2-2.4-4', /^The link · Row 2: This row has 2 cells and the first has 3/],
    ]) {
      await page.goto(`${SERVER_URL}/${hash}`);
      await page.click('#solve');
      await expectText(page, '#problem', message);
      await expectText(page, '#result-title', 'Not solved yet');
      assert.equal(await hashOn(page), hash);
    }
    await page.click('#retry');
    await pasteInDialog(page, `${await page.inputValue('#paste-text')}-8`);
    await expectBoard(page, [[2, 2, 2], [4, 4, 8]]);
    await page.goBack();
    assert.equal(await hashOn(page), '#board=2-2-2.4-4');
  });
});

describe('storage', () => {
  const work = {
    board: [[2, 2], ['x', 4]],
    uncropped: null,
    options: { moves: '7', seconds: 10, anyPath: true },
    mode: 'edit',
    result: null,
    game: null,
    brokenLink: null,
  };
  const session = { hash: hashFor(SAMPLE), work, past: [{ ...work, board: [[16]] }], future: [] };

  /** Opens the sample's link in a tab in which every store holds `stored`. */
  async function openWith(page, stored) {
    const tab = await page.context().newPage();
    await tab.addInitScript((text) => {
      sessionStorage.setItem('maxtile-session', text);
      localStorage.setItem('maxtile-settings', text);
      history.replaceState(text.endsWith('}') ? JSON.parse(text) : text, '');
    }, typeof stored === 'string' ? stored : JSON.stringify(stored));
    await tab.goto(`${SERVER_URL}/${hashFor(SAMPLE)}`);
    return tab;
  }

  test('reads version 1 of each thing that it stores', async (page) => {
    const entry = await openWith(page, { version: 1, value: { work, previous: '' } });
    assert.deepEqual(await optionsOn(entry), ['other', '7', '10', true]);
    const value = { ...session, language: 'ko', showsHints: false };
    const tab = await openWith(page, { version: 1, value });
    assert.equal(await cell(tab, 1, 0).inputValue(), 'x');
    assert.equal(await tab.getAttribute('html', 'lang'), 'ko');
    await tab.click('#undo');
    await expectBoard(tab, [[16]]);
  }, OWN_TAB);

  test('falls back on the link if what is stored is damaged or newer', async (page) => {
    for (const stored of [
      '{"version": 1, "val',
      { version: 2, value: session },
      { version: 1, value: { ...session, previous: '', work: { ...work, board: [[2], []] } } },
      { version: 1, value: { ...session, previous: '', work: { ...work, result: {} } } },
    ]) {
      await expectBoard(await openWith(page, stored), SAMPLE);
    }
  }, OWN_TAB);

  test('keeps a result through a reload with storage blocked', async (page) => {
    await page.addInitScript(() => {
      for (const area of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, area, { get() {
          throw new DOMException('blocked', 'SecurityError');
        } });
      }
    });
    await page.reload();
    await page.click('#language');
    await solve(page);
    await page.reload();
    await expectText(page, '#result-title', 'Largest tile: 256');
  }, OWN_TAB);

  test('keeps the language that release 1.0.0 stored', async (page) => {
    await page.evaluate(() => localStorage.setItem('maxtile-language', 'ko'));
    await page.reload();
    assert.equal(await page.getAttribute('html', 'lang'), 'ko');
  });
});
