// Turns arrow keys and swipes into directions.

/** @import { Direction } from './api.js' */

const SHORTEST_SWIPE_PX = 24;

/** @type {Record<string, Direction | undefined>} */
const ARROWS = { ArrowLeft: 'left', ArrowRight: 'right', ArrowUp: 'up', ArrowDown: 'down' };
const USES_BACKSPACE = 'textarea, input[type=text]';
const USES_ARROWS = 'textarea, select, input:not([type=checkbox])';

/**
 * Keys count anywhere on the page, except in a control that uses them itself.
 * @param {{ move: (direction: Direction) => void, takeBack: () => void }} actions
 * @param {AbortSignal} signal stops the listening
 */
export function listenForKeys({ move, takeBack }, signal) {
  document.addEventListener('keydown', (event) => {
    const direction = ARROWS[event.key];
    if (!direction && event.key !== 'Backspace') return;
    const control = direction ? USES_ARROWS : USES_BACKSPACE;
    const isControlsKey = event.target instanceof Element && event.target.matches(control);
    if (isControlsKey || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (event.repeat) return;
    if (direction) move(direction);
    else takeBack();
  }, { signal });
}

/**
 * @param {HTMLElement} surface
 * @param {(direction: Direction) => void} move
 * @param {AbortSignal} signal stops the listening
 */
export function listenForSwipes(surface, move, signal) {
  /** @type {PointerEvent | null} */
  let press = null;

  surface.classList.add('swipes');
  signal.addEventListener('abort', () => surface.classList.remove('swipes'));
  surface.addEventListener('pointerdown', (event) => {
    // No swipe starts with a second finger, which pinches, or outside the cells, on a scroll bar.
    press = event.isPrimary && event.button === 0 && event.target !== surface ? event : null;
  }, { signal });
  // Chromium takes a quick swipe for a fling even where nothing scrolls, and swallows the next tap.
  surface.addEventListener('touchmove', (event) => {
    const scrolls = getComputedStyle(surface).touchAction === 'auto';
    if (press && !scrolls && event.cancelable) event.preventDefault();
  }, { signal, passive: false });
  surface.addEventListener('pointercancel', () => {
    press = null;
  }, { signal });
  document.addEventListener('pointerup', (event) => {
    if (!press) return;
    const across = event.clientX - press.clientX;
    const down = event.clientY - press.clientY;
    press = null;
    if (Math.hypot(across, down) < SHORTEST_SWIPE_PX) return;
    if (Math.abs(across) > Math.abs(down)) move(across < 0 ? 'left' : 'right');
    else move(down < 0 ? 'up' : 'down');
  }, { signal });
}
