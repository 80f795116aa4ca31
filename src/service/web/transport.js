// Solution mode's tools: play, pause, step and scrub.

import { announce, button, create, dim, directionButton, find, setState } from './dom.js';
import { words } from './language.js';
import { LONG_PATH, pathLength, seek, shownPath, toggleRunning } from './playback.js';
import { draw, state } from './state.js';
import { describePosition } from './viewer.js';

const scrubber = find('#scrubber', HTMLInputElement);
const pathList = find('#path', HTMLElement);
const back = button('#step-back', () => stepTo(state.played - 1));
const forward = button('#step-forward', () => stepTo(state.played + 1));
const run = button('#run', toggleRunning);

/** @param {number} played */
function stepTo(played) {
  seek(played);
  announce(describePosition());
}

scrubber.addEventListener('input', () => seek(scrubber.valueAsNumber));

draw(() => [shownPath()], () => {
  pathList.replaceChildren(...(shownPath() ?? []).map((direction, index) => {
    const chip = directionButton(direction, () => stepTo(index + 1));
    chip.tabIndex = -1; // the scrubber is the keyboard's way along the path
    const name = find('.name', HTMLElement, chip);
    name.textContent = words.directions[direction];
    name.classList.toggle('unseen', pathLength() > LONG_PATH);
    return create('li', {}, chip);
  }));
});

draw((now) => [now.work.mode, now.timeline, now.played, now.running, shownPath()], () => {
  const { played, running } = state;
  scrubber.max = String(pathLength());
  scrubber.value = String(played);
  scrubber.setAttribute('aria-valuetext', describePosition());
  dim(back, played === 0);
  dim(forward, played === pathLength());
  dim(run, pathLength() === 0);
  run.title = running ? words.pause : words.run;
  run.setAttribute('aria-label', run.title);
  find('#run-icon', SVGElement).setAttribute('href', running ? '#icon-pause' : '#icon-play');

  const chips = [...pathList.querySelectorAll('button')];
  chips.forEach((chip, index) => {
    chip.classList.toggle('played', index < played);
    setState(chip, 'aria-current', index === played - 1 && 'step');
  });
  // Scrolling a chip that was just clicked would take it from under the pointer.
  const current = chips[played - 1];
  if (current?.matches(':hover')) return;
  pathList.scrollTo({
    left: (current?.offsetLeft ?? 0) - pathList.clientWidth / 2,
    top: (current?.offsetTop ?? 0) - pathList.clientHeight / 2,
  });
});
