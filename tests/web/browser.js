// Opens the page in Chromium. setup.sh provides the browser and the server.

import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { chromium } from 'playwright-core';

export const SERVER_URL = process.env.SERVER_URL;

export const DESKTOP = { viewport: { width: 1366, height: 660 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

export function launch() {
  return chromium.launch({ executablePath: process.env.CHROMIUM, args: ['--disable-gpu'] });
}

/** Runs `use` on a fresh page, and fails on any script error, policy breach or outside request. */
export async function visit(browser, settings, use) {
  const context = await browser.newContext({
    ...DESKTOP, locale: 'en-US', reducedMotion: 'reduce', ...settings,
  });
  const faults = [];
  try {
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('console', (message) => {
      const isRefusal = message.text().startsWith('Failed to load resource');
      if (message.type() === 'error' && !isRefusal) faults.push(message.text());
    });
    page.on('request', (request) => {
      if (!request.url().startsWith(`${SERVER_URL}/`)) faults.push(request.url());
    });
    await page.goto(SERVER_URL);
    await use(page);
  } finally {
    await context.close();
  }
  assert.deepEqual(faults, []);
}

/** Gives `define` a function test(name, use, settings), whose tests share one browser. */
export function pageSuite(title, define) {
  describe(title, () => {
    let browser;
    before(async () => {
      browser = await launch();
    });
    after(() => browser.close());
    define((name, use, settings) => it(name, () => visit(browser, settings, use)));
  });
}
