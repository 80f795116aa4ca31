// Solution mode: plays, pauses, steps and scrubs through a path.

import { Latest } from './api.js';
import {
  announce, button, create, dim, directionButton, find, prefersStillness, setState,
} from './dom.js';
import { inEachLanguage, words } from './language.js';
import { notice } from './notice.js';
import { Timeline } from './timeline.js';
import * as viewer from './viewer.js';

const LONGEST_SPELLED_PATH = 10;
const PACE_MS = 750;
const LONG_PATH_PACE_MS = 420;

const scrubber = find('#scrubber', HTMLInputElement);
const pathList = find('#path', HTMLElement);
const back = button('#step-back', () => stepTo(wanted - 1));
const forward = button('#step-forward', () => stepTo(wanted + 1));
const run = button('#run', () => (running ? pause() : start()));
const loading = new Latest();

let timeline = new Timeline([[0]], []);
let played = 0;
let wanted = 0; // ahead of `played` while moves are being fetched
let running = false;
let timer = 0;
/** @type {HTMLButtonElement[]} */
let chips = [];

scrubber.addEventListener('input', () => {
  const target = scrubber.valueAsNumber;
  pause();
  seek(target);
});

inEachLanguage(() => {
  buildPath();
  renderControls();
});

function isLong() {
  return timeline.path.length > LONGEST_SPELLED_PATH;
}

function buildPath() {
  chips = timeline.path.map((direction, index) => {
    const chip = directionButton(direction, () => stepTo(index + 1));
    chip.tabIndex = -1; // the scrubber is the keyboard's way along the path
    const name = find('.name', HTMLElement, chip);
    name.textContent = words.directions[direction];
    name.classList.toggle('unseen', isLong());
    return chip;
  });
  pathList.replaceChildren(...chips.map((chip) => create('li', {}, chip)));
}

function renderControls() {
  const length = timeline.path.length;
  scrubber.max = String(length);
  scrubber.value = String(wanted);
  scrubber.setAttribute('aria-valuetext', viewer.describePosition(timeline.at(played), played));
  dim(back, played === 0);
  dim(forward, played === length);
  dim(run, length === 0);
  run.title = running ? words.pause : words.run;
  run.setAttribute('aria-label', run.title);
  find('#run-icon', SVGElement).setAttribute('href', running ? '#icon-pause' : '#icon-play');
  chips.forEach((chip, index) => {
    chip.classList.toggle('played', index < played);
    setState(chip, 'aria-current', index === played - 1 && 'step');
  });
  pathList.scrollTop = (chips[played - 1]?.offsetTop ?? 0) - pathList.clientHeight / 3;
}

/** @param {number} target a number of moves that are loaded */
function show(target) {
  const position = timeline.at(target);
  if (target === played + 1) viewer.showMove(timeline.at(played), timeline.steps[played]);
  else if (target === played - 1) viewer.showMoveUndone(position, timeline.steps[target]);
  else viewer.showPosition(position);
  played = target;
  viewer.showTally(position, played, timeline.path.length);
  renderControls();
}

/**
 * @param {number} target
 * @returns {Promise<boolean>} whether it got there
 */
async function seek(target) {
  if (target < 0 || target > timeline.path.length) return false;
  wanted = target;
  const signal = loading.renew();
  try {
    await timeline.loadUpTo(target, signal);
    signal.throwIfAborted();
  } catch (error) {
    if (notice.report(error)) pause();
    return false;
  }
  notice.clear();
  show(target);
  return true;
}

/** @param {number} target */
async function stepTo(target) {
  pause();
  if (await seek(target)) announce(viewer.describePosition(timeline.at(played), played));
}

function scheduleNextMove() {
  if (played === timeline.path.length) {
    pause();
    return;
  }
  timer = setTimeout(async () => {
    if (await seek(played + 1)) scheduleNextMove();
  }, isLong() ? LONG_PATH_PACE_MS : PACE_MS);
}

async function start() {
  running = true;
  if (await seek(played === timeline.path.length ? 0 : played + 1)) scheduleNextMove();
}

/** Also forgets any move that was asked for and has not arrived. */
export function pause() {
  running = false;
  wanted = played;
  clearTimeout(timer);
  loading.renew();
  renderControls();
}

/**
 * Shows a path from its start, and plays it unless the user prefers no motion.
 * @param {Timeline} next
 * @param {number} goal the tile that it reaches
 */
export function watch(next, goal) {
  timeline = next;
  played = 0;
  buildPath();
  pause();
  running = !prefersStillness();
  viewer.setGoal(timeline.path.length > 0 ? goal : 0);
  show(0);
  if (running) scheduleNextMove();
}
