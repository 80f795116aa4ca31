// Opens the page in Chromium. setup.sh provides the browser and the server.

import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { chromium } from 'playwright-core';

export const SERVER_URL = process.env.SERVER_URL;

export const DESKTOP = { viewport: { width: 1366, height: 660 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The settings of a test that changes its tab for good, with a clock or a start-up script. */
export const OWN_TAB = {};

export function launch() {
  return chromium.launch({ executablePath: process.env.CHROMIUM, args: ['--disable-gpu'] });
}

/** `faults` collects script errors, breaches of the policy, and requests to elsewhere. */
async function openTab(browser, settings) {
  const context = await browser.newContext({
    ...DESKTOP,
    locale: 'en-US',
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...settings,
  });
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (message) => {
    const isRefusal = message.text().startsWith('Failed to load resource');
    if (message.type() === 'error' && !isRefusal) faults.push(message.text());
  });
  page.on('request', (request) => {
    if (!request.url().startsWith(`${SERVER_URL}/`)) faults.push(request.url());
  });
  await page.goto(SERVER_URL);
  return { page, faults };
}

/** Loads the page as for a first visit. */
async function reset(page) {
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.setViewportSize(DESKTOP.viewport);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.evaluate(() => addEventListener('pagehide', () => {
    sessionStorage.clear();
    localStorage.clear();
  }));
  await page.goto(SERVER_URL);
}

/** Runs `use` in a new tab, and fails on any fault. */
export async function visit(browser, settings, use) {
  const { page, faults } = await openTab(browser, settings);
  try {
    await use(page);
  } finally {
    await page.context().close();
  }
  assert.deepEqual(faults, []);
}

/**
 * Returns a function test(name, use, settings), whose tests share a browser. A new tab costs more
 * than most tests do, so those without settings also pass one on, unless they fail.
 */
export async function pageTests() {
  const browser = await launch();
  after(() => browser.close());
  let spare = null;

  async function visitAgain(use) {
    const used = spare;
    spare = null;
    const tab = used ?? await openTab(browser);
    if (used) await reset(tab.page);
    await use(tab.page);
    assert.deepEqual(tab.faults, []);
    spare = tab;
  }

  return (name, use, settings) =>
    it(name, () => (settings ? visit(browser, settings, use) : visitAgain(use)));
}
