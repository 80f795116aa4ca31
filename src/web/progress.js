// Shows that a solve is under way, once it has taken long enough to notice.

import { announce, find } from './dom.js';
import { words } from './language.js';

const TICK_MS = 250;

const panel = find('#solving', HTMLElement);

/** @param {number} started */
function tick(started) {
  const text = words.solving(Math.floor((performance.now() - started) / 1000));
  find('#elapsed', HTMLElement).textContent = text;
  if (!panel.hidden) return;
  panel.hidden = false;
  panel.scrollIntoView({ block: 'nearest' });
  announce(text);
}

/**
 * @template T
 * @param {Promise<T>} work
 */
export async function withProgress(work) {
  const timer = setInterval(tick, TICK_MS, performance.now());
  try {
    return await work;
  } finally {
    clearInterval(timer);
    if (panel.contains(document.activeElement)) find('#solve', HTMLElement).focus();
    panel.hidden = true;
  }
}
