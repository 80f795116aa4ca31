// Ties the page together: which mode is on, and what a change to the board or options undoes.

import { Latest, readBoard, solve } from './api.js';
import { announce, button, find } from './dom.js';
import { loadBoard, loadExample, onBoardChange } from './edit.js';
import * as editor from './editor.js';
import { fitGrids } from './grid.js';
import { words } from './language.js';
import { linkTo, readLink } from './link.js';
import { cellOf, notice } from './notice.js';
import { form, getOptions, markOption, setAnyPath, setBudget } from './options.js';
import * as game from './play.js';
import { withProgress } from './progress.js';
import { hideResult, showResult } from './result.js';
import { hideCopied, offerSharing } from './share.js';
import { Timeline } from './timeline.js';
import * as viewer from './viewer.js';
import { pause, watch } from './watch.js';

/** @import { Board } from './api.js' */
/** @typedef {'edit' | 'watch' | 'play'} Mode */

/** @type {Mode[]} */
const MODES = ['edit', 'watch', 'play'];

const request = new Latest(); // a solve, or the reading of a board to play or from a link
const sharing = new Latest();

/** @type {Mode} */
let mode = 'edit';
/** @type {{ timeline: Timeline, goal: number } | null} */
let solved = null;

/** @param {Mode} next */
function setMode(next) {
  const focused = document.activeElement;
  mode = next;
  request.renew();
  pause();
  game.stop();
  for (const name of MODES) {
    find(`#mode-${name}`, HTMLElement).setAttribute('aria-pressed', String(name === mode));
    find(`#tools-${name}`, HTMLElement).hidden = name !== mode;
  }
  editor.frame.hidden = mode !== 'edit';
  viewer.frame.hidden = mode === 'edit';
  find('#tally', HTMLElement).hidden = mode === 'edit';
  fitGrids();
  if (focused?.closest('[hidden]')) find(`#mode-${mode}`, HTMLElement).focus();
}

function clearProblem() {
  notice.clear();
  editor.markCell(null);
  markOption();
}

/** @param {unknown} error */
function showProblem(error) {
  const problem = notice.report(error);
  if (!problem) return;
  editor.markCell(cellOf(problem));
  markOption(problem.pointer);
}

/**
 * Has the server read the editor's board, and keeps it in the address so that a reload finds it.
 * @param {Latest} work
 * @param {(board: Board, signal: AbortSignal) => void | Promise<void>} use
 */
async function withBoard(work, use) {
  const signal = work.renew();
  clearProblem();
  try {
    const board = await readBoard(editor.getDraft(), signal);
    history.replaceState(null, '', linkTo(board, getOptions()));
    await use(board, signal);
  } catch (error) {
    showProblem(error);
  }
}

function solveBoard() {
  withProgress(withBoard(request, async (board, signal) => {
    const options = getOptions();
    const solution = await solve(board, options, signal);
    solved = { timeline: new Timeline(board, solution.path), goal: solution.max_tile };
    showSolution();
    showResult(solution, options);
  }));
}

function showSolution() {
  if (!solved) {
    solveBoard();
    return;
  }
  setMode('watch');
  watch(solved.timeline, solved.goal);
}

function startPlaying() {
  withBoard(request, (board) => {
    setMode('play');
    game.play(board);
  });
}

function forgetAnswers() {
  request.renew();
  sharing.renew();
  solved = null;
  hideResult();
  hideCopied();
  clearProblem();
}

async function openLink() {
  const link = readLink();
  if (!link) return;
  try {
    const board = await readBoard(link.draft, request.renew());
    setBudget(link.budget);
    setAnyPath(link.anyPath);
    loadBoard(board);
  } catch (error) {
    notice.report(error, { fromLink: true });
  }
}

onBoardChange(() => {
  forgetAnswers();
  setMode('edit');
});
form.addEventListener('input', () => {
  forgetAnswers();
  if (mode === 'play') game.refresh();
  else setMode('edit');
});
form.addEventListener('click', ({ target, detail: clicks }) => {
  // A clicked budget would keep the focus, and take the arrow keys that were meant as moves.
  const isPreset = target instanceof Element && target.matches('[name=budget]:not([value=other])');
  if (mode === 'play' && isPreset && clicks > 0) viewer.frame.focus({ preventScroll: true });
});
form.addEventListener('submit', (event) => {
  event.preventDefault();
  solveBoard();
});
button('#solve-here', solveBoard);
button('#cancel', () => {
  request.renew();
  announce(words.cancelled);
});
button('#mode-edit', () => setMode('edit'));
button('#mode-watch', showSolution);
button('#mode-play', startPlaying);
offerSharing((use) => withBoard(sharing, use));
addEventListener('hashchange', openLink);

find('main', HTMLElement).hidden = false;
loadExample('warmUp');
openLink();
