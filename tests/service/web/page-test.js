// Declares a test that gets the page, as a first visitor finds it.

import { after, it } from 'node:test';
import { closeBrowser, DESKTOP, visit, visitAgain } from './browser.js';

/** The settings of a test that changes its tab for good, as by a clock or a start-up script. */
export const OWN_TAB = { isOwn: true };

after(closeBrowser);

/** Loading the page costs more than most tests do, so tests share a tab unless they say not to. */
export function test(name, use, settings = DESKTOP) {
  it(name, () => (settings.isOwn ? visit : visitAgain)(settings, use));
}
