import assert from 'node:assert/strict';
import { describe } from 'node:test';
import {
  awaitHints, click, eventually, expectBoard, expectText, holdRequests, openBoard, openHardBoard,
  playMoves, press, seededBoard, startPlaying,
} from './actions.js';
import { PHONE } from './browser.js';
import { OWN_TAB, test } from './page-test.js';

const BOARD = [[2, 2, 4], [0, 0, 8]];
const ONCE_LOOPED = [
  [0, 64, 0, 64, 4, 32, 16, 64], [8, 4, 64, 0, 4, 8, 0, 2], [4, 0, 2, 16, 16, 0, 64, 64],
  [8, 64, 0, 4, 2, 8, 4, 16], [8, 2, 32, 0, 0, 0, 8, 64], [64, 8, 32, 0, 4, 32, 2, 8],
  [2, 8, 2, 4, 32, 8, 16, 0], [0, 4, 64, 2, 64, 0, 0, 32],
];

async function playFrom(page, board, options) {
  await openBoard(page, board, options);
  await startPlaying(page);
  await awaitHints(page);
}

/** Sooner than the server can answer the first. */
function pressAtOnce(page, ...keys) {
  return page.evaluate((all) => {
    for (const key of all) document.dispatchEvent(new KeyboardEvent('keydown', { key }));
  }, keys);
}

/** Takes the first best move, once all four hints are in, and returns how the game ends. */
function followHints(page) {
  return page.evaluate(async () => {
    const PENDING = '#pad .slow, #status[data-tone=waiting]';
    const text = (selector) => document.querySelector(selector).textContent;
    const until = async (condition) => {
      while (!condition()) await new Promise((resolve) => setTimeout(resolve));
    };
    for (let moves = 0; moves < 500; moves++) {
      await until(() => text('#tally-moves') === String(moves) && !document.querySelector(PENDING));
      const best = document.querySelector('#pad .best');
      if (!best) break;
      best.click();
    }
    return text('#message');
  });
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

describe('playing', () => {
  test('plays quick key presses in order, with undo and restart', async (page) => {
    await playFrom(page, BOARD);
    await expectText(page, '#message', /No new tiles appear/);
    await page.clock.pauseAt(Date.now() + 60_000); // so that the server is never late
    await pressAtOnce(page, 'ArrowLeft', 'ArrowRight', 'Backspace', 'ArrowLeft', 'ArrowLeft', 'ArrowDown');
    await expectBoard(page, [[0, 0, 0], [16, 0, 0]]);
    await expectText(page, '#tally-moves', '3 / 5');
    await expectText(page, '#tally-score', '28');

    await click(page, '#undo');
    await expectBoard(page, [[8, 0, 0], [8, 0, 0]]);
    await click(page, '#restart');
    await expectBoard(page, BOARD);
  }, { ...OWN_TAB, reducedMotion: 'no-preference' });

  test('hints at each direction within the moves that are left', async (page) => {
    const hints = () => page.locator('#pad .hint').allTextContents();
    await playFrom(page, BOARD, 'moves=3');
    await eventually(hints, ['16 in 3 moves, best', '16 in 3 moves, best', '– no change', '8 no gain']);
    await click(page, '#pad [data-direction=right]');
    await eventually(hints, ['16 in 2 moves, best', '16 in 2 moves, best', '– no change', '8 no gain']);
    await click(page, '#show-hints');
    assert.equal(await page.locator('#pad .best, #pad .hint:visible').count(), 0);
  });

  test('says when hints are slow, and when they are not proven', async (page) => {
    const hints = () => page.locator('#pad .hint').allTextContents();
    await openHardBoard(page, 0.05);
    const release = await holdRequests(page, '**/solve');
    await startPlaying(page);
    await eventually(hints, Array(4).fill('thinking…'));
    release();
    await eventually(async () => (await hints()).join('\n'), /^(\d+\+ (not proven|in \d+ moves?)(, best so far)?\n?){4}$/);
  });

  test('stops at the budget, and never counts past it', async (page) => {
    await playFrom(page, BOARD, 'moves=1.0');
    await press(page, 'ArrowLeft', 'ArrowLeft');
    await expectText(page, '#message', /No moves are left/);
    await expectBoard(page, [[4, 4, 0], [8, 0, 0]]);
    await click(page, '[name=budget][value=unlimited]');
    await awaitHints(page);
    await click(page, '#pad [data-direction=left]');
    await expectBoard(page, [[8, 0, 0], [8, 0, 0]]);
    await page.fill('#other-budget', '1');
    await expectText(page, '#tally-moves', '2');
    await expectText(page, '#message', /^This game has 2 moves, more than the 1 allowed/);
  });

  test('says when a move is blocked, and when all are', async (page) => {
    await playFrom(page, [[2, 2], [0, 0]]);
    await click(page, '#show-hints');
    await press(page, 'ArrowUp');
    await expectText(page, '#message', 'Up changes nothing.');
    await playFrom(page, [[2, 4], [4, 2]]);
    await expectText(page, '#message', '4 is already the best possible in 5 moves.\nNo move changes this board.');
  });

  test('tells a loss from a win, and shows how to win', async (page) => {
    await playFrom(page, BOARD, 'moves=3');
    await playMoves(page, 'Down', 'Left', 'Right');
    await expectText(page, '#message', 'You reached 8, but 16 was possible in 3 moves.\nNo moves are left.');
    await click(page, '#see-how');
    await expectText(page, '#result-moves', 'Moves: Left, Left, Up');
    assert.ok(await page.isVisible('#tools-watch'));

    await startPlaying(page);
    await click(page, '#restart');
    await playMoves(page, 'Left', 'Left', 'Up');
    await expectText(page, '#message', 'You reached 16, the best possible in 3 moves!\nYou made 3 moves.');
  });

  test('ends a game that can no longer be won', async (page) => {
    await playFrom(page, [[8, 4, 2, 2, 2]], 'moves=unlimited');
    await playMoves(page, 'Right');
    await expectText(page, '#message', /^You reached 8, but 16 was possible.\nThe moves that are left cannot/);
  });

  test('with hints off, lets a spoilt game go on to its end', async (page) => {
    await playFrom(page, [[8, 4, 2, 2, 2]], 'moves=3');
    await playMoves(page, 'Right');
    await expectText(page, '#message', /^You reached 8/);
    await click(page, '#show-hints');
    await expectText(page, '#message', /^Use the arrow keys/);
    assert.ok(await page.isHidden('#see-how'));
    await expectText(page, '#result-title', 'Not solved yet');
    await playMoves(page, 'Left', 'Right');
    await expectText(page, '#message', 'You reached 8, but 16 was possible in 3 moves.\nNo moves are left.');
  });

  test('takes back a move, and not what was changed after it', async (page) => {
    await playFrom(page, BOARD);
    await playMoves(page, 'Left', 'Left');
    await click(page, '[name=budget][value="10"]');
    await awaitHints(page);
    await page.press('#time-limit', 'Backspace');
    await expectText(page, '#tally-moves', '1 / 10');
    await expectBoard(page, [[4, 4, 0], [8, 0, 0]]);

    // Without its session, a reloaded page has the game but no undo history.
    await page.focus('#viewer');
    await playMoves(page, 'Left');
    await page.evaluate(() => addEventListener('pagehide', () => sessionStorage.clear()));
    await eventually(() => page.evaluate(() => history.state?.value.work.game?.path.length), 2);
    await page.reload();
    await click(page, '#take-back');
    await expectBoard(page, [[4, 4, 0], [8, 0, 0]]);
    await expectText(page, '#tally-score', '4');
  });

  for (const [name, board] of [['8×8', ONCE_LOOPED], ['12×12', seededBoard(12, 1)]]) {
    test(`arrives by the best hints on ${name}, with any path allowed`, async (page) => {
      await playFrom(page, board, 'moves=unlimited&time=60&path=any');
      assert.match(await followHints(page), /the best possible in unlimited moves!/);
    });
  }

  test('gives the arrows back to the board after a budget is clicked', async (page) => {
    await playFrom(page, BOARD);
    await click(page, '[name=budget][value="10"]');
    await playMoves(page, 'Left');
    await expectText(page, '#tally-moves', '1 / 10');

    await page.focus('[name=budget]:checked');
    await press(page, 'ArrowLeft', 'ArrowLeft');
    await expectText(page, '#tally-moves', '1');
  });

  test('follows swipes, and takes a move back at a tap', async (page) => {
    await playFrom(page, BOARD);
    await swipe(page, -70, 10);
    await expectBoard(page, [[4, 4, 0], [8, 0, 0]]);
    await awaitHints(page);
    await swipe(page, 10, 70);
    await expectBoard(page, [[4, 0, 0], [8, 4, 0]]);
    await awaitHints(page);
    await page.tap('#take-back');
    await expectBoard(page, [[4, 4, 0], [8, 0, 0]]);
  }, PHONE);
});
