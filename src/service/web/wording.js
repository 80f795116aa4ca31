// What both languages use to put facts into words.

/** @import { Problem } from './api.js' */

/**
 * Sentences by code, by reason, or by `code.reason` where a reason means one thing under one code
 * and another elsewhere. In a sentence, {limit} stands for the problem's `limit`, and so on.
 *
 * The server leaves out a fact that it does not have, so an entry may list several sentences. The
 * first one whose facts are all there is used.
 * @typedef {Record<string, string | string[]>} Sentences
 */

const FACT = /\{(\w+)\}/g;

/**
 * The problem's members, and two facts that follow from them.
 * @param {Problem} problem
 * @returns {Record<string, unknown>}
 */
function factsOf(problem) {
  return {
    ...problem,
    member: problem.pointer?.split('/').at(-1),
    tile: String(2 ** Number(problem.text) || ''), // if the text is an exponent
  };
}

/**
 * @param {Problem} problem
 * @param {Sentences} sentences
 * @param {string[]} names the entries to try, in order
 */
function firstThatFits(problem, sentences, names) {
  const facts = factsOf(problem);
  const sentence = names
    .flatMap((name) => (Object.hasOwn(sentences, name) ? sentences[name] : []))
    .find((each) => [...each.matchAll(FACT)].every(([, fact]) => (facts[fact] ?? '') !== ''));
  // English and Korean write numbers alike.
  return sentence?.replace(FACT, (_, fact) => Object(facts[fact]).toLocaleString('en'));
}

/**
 * The most exact words for a problem or a warning.
 * @param {Problem} problem
 * @param {Sentences} sentences
 * @param {string} language
 */
export function causeOf(problem, sentences, language) {
  const { code, reason = code, detail } = problem;
  return firstThatFits(problem, sentences, [`${code}.${reason}`, reason])
    ?? (language === 'en' ? detail : undefined)
    ?? firstThatFits(problem, sentences, [code, 'unknown'])
    ?? '';
}

const SECONDS_IN = { month: 2_630_000, day: 86_400, hour: 3600, minute: 60, second: 1 };
const YEAR = 12 * SECONDS_IN.month;

/**
 * A forecast in round terms, such as "3 hours".
 * @param {number} seconds
 * @param {string} language
 * @returns {string | null} null if it is over a year, beyond which the figure means little
 */
export function roughly(seconds, language) {
  if (seconds > YEAR) return null;
  const [unit, size] = Object.entries(SECONDS_IN).find(([, each]) => seconds >= 2 * each)
    ?? ['second', 1];
  return Math.max(1, Math.round(seconds / size)).toLocaleString(language, {
    style: 'unit', unit, unitDisplay: 'long', maximumSignificantDigits: 2,
  });
}
