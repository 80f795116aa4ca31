import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { expectText, solve } from './actions.js';
import { pageSuite } from './browser.js';
import { screens, states } from './states.js';

const AXE = readFileSync(new URL('../node_modules/axe-core/axe.min.js', import.meta.url), 'utf8');

async function violations(page) {
  await page.evaluate(AXE);
  return page.evaluate(async () => {
    // A large board is the same cell hundreds of times, and slow to check.
    const exclude = ['.board > :nth-child(n + 6)', '.cell:nth-child(n + 7)'];
    const report = await window.axe.run({ exclude }, { resultTypes: ['violations'], preload: false });
    return report.violations.flatMap(({ nodes }) => nodes.map(
      (node) => `${node.target}: ${node.failureSummary}`));
  });
}

pageSuite('accessibility', (test) => {
  for (const [screen, settings] of Object.entries(screens)) {
    for (const [state, reach] of Object.entries(states)) {
      test(`${state} on ${screen} passes axe and fits the width`, async (page) => {
        await reach(page);
        assert.deepEqual(await violations(page), []);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        assert.equal(width, settings.viewport.width);
      }, settings);
    }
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
