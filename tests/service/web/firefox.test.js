// The main path in Firefox. Playwright drives only its own build, so this uses Puppeteer.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { launch } from 'puppeteer-core';
import {
  eventually, expectBoard, hashFor, playMoves, press, seededBoard, SERVER_URL,
} from './actions.js';

it('edits, solves, watches, plays, reloads and goes back in Firefox', async (context) => {
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX,
    defaultViewport: { width: 1366, height: 660 },
    timeout: 120_000,
    extraPrefsFirefox: {
      // Each of these would start a process that the test does not use.
      'dom.ipc.processPrelaunch.enabled': false,
      'browser.newtab.preload': false,
      'extensions.webextensions.remote': false,
      'network.process.enabled': false,
      'layers.gpu-process.enabled': false,
      'media.rdd-process.enabled': false,
      // Firefox paints in software here, so each frame is costly.
      'layout.frame_rate': 10,
    },
  });
  context.after(() => browser.close());
  const [page] = await browser.pages();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  const expectText = (selector, expected) =>
    eventually(() => page.$eval(selector, (element) => element.innerText), expected);

  await page.goto(`${SERVER_URL}/${hashFor([[0, 0], [0, 0]])}`);
  await page.click('#editor input');
  await press(page, '2', 'Tab', '2', 'Tab', '4', 'Tab', '8');
  await page.click('#clear');
  await page.click('#undo');
  await expectBoard(page, [[2, 2], [4, 8]]);

  await page.click('#solve');
  await expectText('#result-moves', 'Moves: Left, Up, Left');
  await expectText('#tally-largest', '16');
  await expectBoard(page, [[16, 0], [0, 0]]);

  await page.click('#mode-play');
  await playMoves(page, 'Left');
  await page.reload();
  await playMoves(page, 'Down');
  await playMoves(page, 'Right');
  await expectText('#message', /^You reached 16, the best possible/);

  await page.click('#mode-edit');
  await page.click('#paste');
  await page.$eval('#paste-text', (field, link) => {
    field.value = link;
  }, hashFor(seededBoard(20, 251), 'moves=26&time=60'));
  await page.click('#paste-form [type=submit]');
  await page.click('#solve');
  await expectText('#result-summary', /of 26 moves$/);
  await page.click('#cancel');
  await expectText('#tile-proof', /search was stopped/);

  await page.evaluate(() => history.back());
  await expectText('#result-title', 'Largest tile: 16');
  assert.deepEqual(faults, []);
});
