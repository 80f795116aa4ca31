import assert from 'node:assert/strict';
import {
  chooseUnprovableSearch, eventually, expectBoard, expectText, holdRequests, openBoard,
  startPlaying,
} from './actions.js';
import { pageSuite, PHONE } from './browser.js';

const BOARD = [[2, 2, 4], [0, 0, 8]];

async function playFrom(page, board, options) {
  await openBoard(page, board, options);
  await startPlaying(page);
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function swipe(page, across, down) {
  const box = await page.locator('#viewer .board').boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y });
  await touch('touchMove', { x: x + across, y: y + down });
  await touch('touchEnd');
}

pageSuite('playing', (test) => {
  test('plays quick key presses in order, with undo and restart', async (page) => {
    await playFrom(page, BOARD);
    await expectText(page, '#play-help', /No new tiles appear/);
    const release = await holdRequests(page, '**/replay');
    await press(page, 'ArrowLeft', 'ArrowRight', 'Backspace', 'ArrowLeft', 'ArrowLeft', 'ArrowDown');
    release();
    await expectBoard(page, [[0, 0, 0], [16, 0, 0]]);
    await expectText(page, '#tally-moves', '3 / 5');
    await expectText(page, '#tally-score', '28');

    await page.click('#undo');
    await expectBoard(page, [[8, 0, 0], [8, 0, 0]]);
    await page.click('#restart');
    await expectBoard(page, BOARD);
  }, { reducedMotion: 'no-preference' });

  test('hints at each direction within the moves that are left', async (page) => {
    const hints = () => page.locator('#pad .hint').allTextContents();
    await playFrom(page, BOARD, 'moves=3');
    await eventually(hints, ['16 in 3 moves, best', '16 in 3 moves, best', '– no change', '8 no gain']);
    await page.click('#pad button:has-text("Right")');
    await eventually(hints, ['16 in 2 moves, best', '16 in 2 moves, best', '– no change', '8 no gain']);
    await page.uncheck('#show-hints');
    assert.equal(await page.locator('#pad .best, #pad .hint:visible').count(), 0);
  });

  test('says when hints are slow, and when they are not proven', async (page) => {
    const hints = () => page.locator('#pad .hint').allTextContents();
    await chooseUnprovableSearch(page);
    const release = await holdRequests(page, '**/solve');
    await startPlaying(page);
    await eventually(hints, Array(4).fill(' thinking…'));
    release();
    await eventually(async () => (await hints()).join('\n'), /^(\d+\+ not proven(, best so far)?\n?){4}$/);
  });

  test('stops at the budget until more moves are allowed', async (page) => {
    await playFrom(page, BOARD, 'moves=1.0');
    await press(page, 'ArrowLeft', 'ArrowLeft');
    await expectText(page, '#announcer', /^No moves are left/);
    await expectBoard(page, [[4, 4, 0], [8, 0, 0]]);
    await page.check('[name=budget][value=unlimited]');
    await page.click('#pad button:has-text("Left")');
    await expectBoard(page, [[8, 0, 0], [8, 0, 0]]);
  });

  test('gives the arrows back to the board after a budget is clicked', async (page) => {
    await playFrom(page, BOARD);
    await page.click('[name=budget][value="10"]');
    await press(page, 'ArrowLeft');
    await expectText(page, '#tally-moves', '1 / 10');

    await page.focus('[name=budget]:checked');
    await press(page, 'ArrowLeft', 'ArrowLeft');
    await expectText(page, '#tally-moves', '1');
  });

  test('drops the moves behind one that failed', async (page) => {
    await playFrom(page, BOARD);
    let fail;
    await page.route('**/replay', (route) => {
      fail = () => route.abort();
    }, { times: 1 });
    await press(page, 'ArrowLeft', 'ArrowDown');
    await eventually(() => typeof fail, 'function');
    await fail();
    await expectText(page, '#problem', /did not answer/);
    await press(page, 'ArrowRight');
    await expectBoard(page, [[0, 4, 4], [0, 0, 8]]);
  });

  test('follows swipes', async (page) => {
    await playFrom(page, BOARD);
    await swipe(page, -70, 10);
    await expectBoard(page, [[4, 4, 0], [8, 0, 0]]);
    await swipe(page, 10, 70);
    await expectBoard(page, [[4, 0, 0], [8, 4, 0]]);
  }, PHONE);
});
