// node screenshots.js FOLDER [PATTERN] saves a picture of each state on each screen, or of those
// whose names match.

import { DESKTOP, launch, PHONE, visit } from './browser.js';
import { largeStates, states } from './states.js';

const LIGHT_ENGLISH = { colorScheme: 'light', locale: 'en-US' };
const DARK_KOREAN = { colorScheme: 'dark', locale: 'ko-KR' };
const SCREENS = {
  'laptop-light-en': { ...DESKTOP, ...LIGHT_ENGLISH },
  'laptop-dark-ko': { ...DESKTOP, ...DARK_KOREAN },
  'phone-light-en': { ...PHONE, ...LIGHT_ENGLISH },
  'phone-dark-ko': { ...PHONE, ...DARK_KOREAN },
};

const [folder, pattern = ''] = process.argv.slice(2);
const browser = await launch();
try {
  for (const [screen, settings] of Object.entries(SCREENS)) {
    for (const [state, reach] of Object.entries({ ...states, ...largeStates })) {
      const name = `${state}-${screen}`;
      if (!new RegExp(pattern).test(name)) continue;
      await visit(browser, { ...settings, deviceScaleFactor: 1.5 }, async (page) => {
        await reach(page);
        await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
      });
    }
  }
} finally {
  await browser.close();
}
