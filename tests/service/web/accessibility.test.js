import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe } from 'node:test';
import { eventually, expectText, solve } from './actions.js';
import { pageTests, PHONE } from './browser.js';
import { states } from './states.js';

const AXE = readFileSync(new URL('../../node_modules/axe-core/axe.min.js', import.meta.url), 'utf8');

function violations(page) {
  return page.evaluate(async () => {
    // A large board is the same cell hundreds of times, and slow even for axe to exclude.
    const repeats = [...document.querySelectorAll('.board > :nth-child(n + 6), .cell:nth-child(n + 7)')]
      .map((element) => [element.parentNode, element]);
    for (const [, element] of repeats) element.remove();
    const report = await window.axe.run({ resultTypes: ['violations'], preload: false });
    for (const [parent, element] of repeats) parent.append(element);
    return report.violations.flatMap(({ nodes }) => nodes.map(
      (node) => `${node.target}: ${node.failureSummary}`));
  });
}

async function check(page) {
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  await eventually(width, page.viewportSize().width);
  assert.deepEqual(await violations(page), []);
}

const test = await pageTests();

describe('accessibility', () => {
  for (const [state, reach] of Object.entries(states)) {
    test(`${state} passes axe and fits the width, on a laptop and a phone`, async (page) => {
      await reach(page);
      await page.evaluate(AXE);
      await check(page);

      await page.setViewportSize(PHONE.viewport);
      await page.emulateMedia({ colorScheme: 'dark' });
      await page.dispatchEvent('#language', 'click');
      await check(page);
    });
  }

  test('follows the browser into Korean, and remembers a change to English', async (page) => {
    await solve(page);
    await expectText(page, '#tile-proof', /증명되었습니다/);
    assert.equal(await page.getAttribute('html', 'lang'), 'ko');

    await page.click('#language');
    await expectText(page, '#tile-proof', /The tile is proven/);
    assert.doesNotMatch(await page.locator('main').ariaSnapshot(), /[가-힣]/);
    await page.reload();
    assert.equal(await page.getAttribute('html', 'lang'), 'en');
  }, { locale: 'ko-KR' });

  test('has words for every label', async (page) => {
    const missing = await page.$$eval('[data-text], [data-label]', (elements) => elements
      .filter(({ dataset, textContent, ariaLabel }) => (dataset.text ? textContent : ariaLabel) === 'undefined')
      .map((element) => element.outerHTML));
    assert.deepEqual(missing, []);
  });
});
