// node screenshots.js FOLDER saves a picture of each state on each screen.

import { launch, visit } from './browser.js';
import { screens, states } from './states.js';

const folder = process.argv[2];
const browser = await launch();
for (const [screen, settings] of Object.entries(screens)) {
  for (const [state, reach] of Object.entries(states)) {
    await visit(browser, { ...settings, deviceScaleFactor: 2 }, async (page) => {
      await reach(page);
      await page.screenshot({ path: `${folder}/${state}-${screen}.png`, fullPage: true });
    });
  }
}
await browser.close();
