// The choices that outlast a tab: the language, and whether hints show.

import { react, state, update } from './state.js';
import { ifPossible, is, shaped, stored } from './storage.js';

const settings = stored('localStorage', 'maxtile-settings', {
  version: 1, check: shaped({ language: is('string'), showsHints: is('boolean') }),
});

export function restoreSettings() {
  const saved = settings.read();
  const savedEarlier = ifPossible(() => localStorage.getItem('maxtile-language')); // by 1.0.0
  const language = saved?.language ?? savedEarlier ?? navigator.language.split('-')[0];
  update({ language: language === 'ko' ? 'ko' : 'en', showsHints: saved?.showsHints ?? true });

  // Until the user chooses, the page follows the browser.
  let isChosen = false;
  react((now) => [now.language, now.showsHints], () => {
    if (isChosen) settings.write({ language: state.language, showsHints: state.showsHints });
    isChosen = true;
  });
}
