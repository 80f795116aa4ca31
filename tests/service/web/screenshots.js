// node screenshots.js FOLDER [PATTERN] saves a picture of each state on each screen, or of those
// whose names match.

import { closeBrowser, DESKTOP, PHONE, visit } from './browser.js';
import { largeStates, states } from './states.js';

const SCREENS = Object.entries({ laptop: DESKTOP, phone: PHONE }).flatMap(([size, screen]) =>
  ['light', 'dark'].flatMap((colorScheme) => ['en', 'ko'].map((locale) =>
    [`${size}-${colorScheme}-${locale}`, { ...screen, colorScheme, locale }])));

const [folder, pattern = ''] = process.argv.slice(2);
try {
  for (const [screen, settings] of SCREENS) {
    for (const [state, reach] of Object.entries({ ...states, ...largeStates })) {
      const name = `${state}-${screen}`;
      if (!new RegExp(pattern).test(name)) continue;
      await visit({ ...settings, deviceScaleFactor: 1.5 }, async (page) => {
        await reach(page);
        await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
      });
    }
  }
} finally {
  await closeBrowser();
}
