import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe } from 'node:test';
import { click, eventually, expectText, solve } from './actions.js';
import { PHONE } from './browser.js';
import { OWN_TAB, test } from './page-test.js';
import { states } from './states.js';

const AXE = readFileSync(new URL('../../node_modules/axe-core/axe.min.js', import.meta.url), 'utf8');

/** The rules whose outcome depends on the colours or the window's size. */
const RULES_OF_LOOKS = ['color-contrast', 'scrollable-region-focusable'];

function violations(page, rules) {
  return page.evaluate(async (runOnly) => {
    // A large board is the same cell hundreds of times, and slow even for axe to exclude.
    const repeats = [...document.querySelectorAll('.board > :nth-child(n + 6), .cell:nth-child(n + 7), #path li:nth-child(n + 4)')]
      .map((element) => [element.parentNode, element]);
    for (const [, element] of repeats) element.remove();
    const report = await window.axe.run({ runOnly, resultTypes: ['violations'], preload: false });
    for (const [parent, element] of repeats) parent.append(element);
    return report.violations.flatMap(({ nodes }) => nodes.map(
      (node) => `${node.target}: ${node.failureSummary}`));
  }, rules);
}

/** What a user could not read or hit. The board's cells are spared, since they can be zoomed. */
function layoutFaults(page) {
  return page.evaluate(() => {
    const found = [];
    function flag(selector, fault, isAtFault) {
      const parts = [...document.querySelectorAll(selector)]
        .filter((part) => part.checkVisibility());
      found.push(...parts.filter(isAtFault).map((part) => `${part.id || part.outerHTML} ${fault}`));
    }
    flag('html', 'is too wide', (root) => root.scrollWidth > innerWidth);
    flag('a, button, select, input:not(.cell *)', 'is under 44 px', (control) => {
      const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
      return Math.min(width, height) < 44;
    });
    flag('#status .text, #note-list, button', 'is cut off', (part) =>
      part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1);
    flag('#status, .actions, .answer, #progress', 'is below the first screen', (part) =>
      part.getBoundingClientRect().bottom + scrollY > innerHeight);
    return found;
  });
}

/** Checks the layout in the present language and in the other, and then runs axe. */
async function check(page, rules) {
  await eventually(() => layoutFaults(page), []);
  await page.evaluate(() => document.querySelector('#language').click());
  await eventually(() => layoutFaults(page), []);
  assert.deepEqual(await violations(page, rules), []);
}

describe('accessibility', () => {
  for (const [state, reach] of Object.entries(states)) {
    test(`${state} passes axe and fits, on a laptop and a phone`, async (page) => {
      await reach(page);
      if (!await page.evaluate(() => 'axe' in window)) await page.evaluate(AXE);
      await check(page);

      await page.setViewportSize(PHONE.viewport);
      await page.emulateMedia({ colorScheme: 'dark' });
      await check(page, RULES_OF_LOOKS);
    });
  }

  test('follows the browser into Korean, and remembers a change to English', async (page) => {
    await solve(page);
    await expectText(page, '#tile-proof', /증명되었습니다/);
    assert.equal(await page.getAttribute('html', 'lang'), 'ko');

    await click(page, '#language');
    await expectText(page, '#tile-proof', /The tile is proven/);
    assert.doesNotMatch(await page.locator('main').ariaSnapshot(), /[가-힣]/);
    await page.reload();
    assert.equal(await page.getAttribute('html', 'lang'), 'en');
  }, { ...OWN_TAB, locale: 'ko-KR' });

  test('has words for every label', async (page) => {
    const missing = await page.$$eval('[data-text], [data-label]', (elements) => elements
      .filter(({ dataset, textContent, ariaLabel }) => (dataset.text ? textContent : ariaLabel) === 'undefined')
      .map((element) => element.outerHTML));
    assert.deepEqual(missing, []);
  });
});
