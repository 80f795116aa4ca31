// Opens the page in Chromium. setup.sh provides the browser and the server.

import assert from 'node:assert/strict';
import { chromium } from 'playwright-core';
import { SERVER_URL } from './actions.js';

export const DESKTOP = { viewport: { width: 1366, height: 660 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

let launching = null;

function sharedBrowser() {
  const args = ['--disable-gpu', '--in-process-gpu', '--enable-features=NetworkServiceInProcess2'];
  launching ??= chromium.launch({ executablePath: process.env.CHROMIUM, args });
  return launching;
}

export async function closeBrowser() {
  await (await launching)?.close();
}

/**
 * Loads the page from `settings.baseURL`, by default the shared server. The tab's `faults` collect
 * script errors and breaches of the content security policy, such as a request to another host.
 */
async function openTab(settings) {
  const browser = await sharedBrowser();
  const context = await browser.newContext({
    ...DESKTOP,
    baseURL: SERVER_URL,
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
  await page.goto('/');
  const firstState = await page.evaluate(async () => (await import('./state.js')).state);
  return { page, faults, firstState, viewport: page.viewportSize() };
}

/** Puts the page's state back to that of a first visit, which is far quicker than loading it. */
async function reset({ page, firstState, viewport }) {
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  if (page.viewportSize().width !== viewport.width) await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
  await page.evaluate(async (first) => {
    const module = await import('./state.js');
    document.querySelector('#cancel').click();
    document.querySelector('#paste-close').click();
    document.activeElement.blur();
    history.replaceState(null, '', '/');
    dispatchEvent(new PopStateEvent('popstate'));
    module.update({ ...first, space: module.state.space, waiting: module.state.waiting });
    localStorage.clear();
    window.scriptedSearches = null;
    scrollTo(0, 0);
  }, firstState);
}

/** Runs `use` in a new tab, and fails on any fault. */
export async function visit(settings, use) {
  const { page, faults } = await openTab(settings);
  try {
    await use(page);
  } finally {
    await page.context().close();
  }
  assert.deepEqual(faults, []);
}

const spareTabs = new Map();

/** Like visit, but if `use` passes, its tab serves the next visit that has the same settings. */
export async function visitAgain(settings, use) {
  const spare = spareTabs.get(settings);
  spareTabs.delete(settings);
  if (spare) await reset(spare);
  const tab = spare ?? await openTab(settings);
  try {
    await use(tab.page);
    assert.deepEqual(tab.faults, []);
  } catch (error) {
    await tab.page.context().close();
    throw error;
  }
  spareTabs.set(settings, tab);
}
