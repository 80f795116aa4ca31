// What the search's forecast means for the user: how far the proof is, and how long to try next.

import { budgetOf, DEFAULT_SECONDS, timeLimitsUpTo } from './options.js';
import { isSettled } from './results.js';

/** @import { Solution } from './api.js' */
/** @import { Options } from './options.js' */
/** @import { Result } from './results.js' */

/**
 * @typedef {object} Offer
 * @property {number | null} needed about how many seconds a proof takes; null with no forecast
 * @property {number | null} seconds the time limit to try; null if the longest has been tried
 * @property {boolean} shouldDo whether that limit leaves room for a forecast that is too low
 */

const FORECAST_MARGIN = 2;
const GROWTH_WITHOUT_FORECAST = 4;
const NEARLY = 0.95; // a search may end a little before its time limit

/**
 * The part of the search that is done, from 0 to 1. It falls when the forecast rises.
 * @param {Solution} solution
 * @returns {number | null} null with no forecast
 */
export function fractionDone({ stats: { nodes, remaining_nodes: remaining } }) {
  return remaining ? nodes / (nodes + remaining) : null;
}

/**
 * Whether a search ran for the whole of a time limit.
 * @param {Solution} solution
 * @param {number} seconds
 */
export function hasUsed({ timing }, seconds) {
  return timing.total_us / 1e6 >= NEARLY * seconds;
}

/**
 * What Think longer offers after a result.
 * @param {Result} result
 * @param {Options} options those in the form, which may have changed since
 * @param {number} longest the server's limit, in seconds
 * @returns {Offer | null} null if the result leaves nothing to prove
 */
export function offerAfter({ options: searched, solution }, options, longest) {
  if (isSettled(solution, options.anyPath)) return null;
  const { timing, stats } = solution;
  const isSameSearch = budgetOf(searched) === budgetOf(options)
    && searched.anyPath === options.anyPath;
  // A new search starts from nothing, so it needs the time already spent as well.
  const needed = isSameSearch && stats.remaining_ms
    ? timing.solve_us / 1e6 + stats.remaining_ms / 1e3
    : null;
  if (isSameSearch && hasUsed(solution, longest)) return { needed, seconds: null, shouldDo: false };

  const spent = timing.total_us / 1e6;
  const enough = needed ? FORECAST_MARGIN * needed : GROWTH_WITHOUT_FORECAST * spent;
  const wanted = Math.max(enough, options.seconds ?? DEFAULT_SECONDS);
  const seconds = timeLimitsUpTo(longest).find((limit) => limit >= wanted) ?? longest;
  return { needed, seconds, shouldDo: needed !== null && seconds >= enough };
}
