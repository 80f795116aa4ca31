// Takes apart a pasted request or curl command: the text that holds its board, and its options.

import { DEFAULT_OPTIONS, isTimeLimit } from './options.js';
import { ifPossible } from './storage.js';

/** @import { Problem } from './api.js' */
/** @import { Options } from './options.js' */
/** @typedef {[name: string, value: unknown]} Member */

/**
 * @typedef {object} Command
 * @property {string | null} body null if it has none, or reads it from a file or a pipe
 * @property {Member[]} members those in the URL's query and in form fields
 */

const CURL = /(?:^|[|;&$>])[ \t]*curl(?:\.exe)?\s(.*)/ms;
const SHELL_WORD = /(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\|;&])+|[|;&]/gs;
const SHELL_QUOTING = /'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/gs;
const BODY_FLAG = /^(?:-[sSNivfL]*d|--json|--data(?:-raw|-binary|-ascii)?)$/;
const FORM_FLAG = /^(?:-[sSNivfL]*F|--form(?:-string)?)$/;
const SWITCHES = new Map([['true', true], ['1', true], ['', true], ['false', false], ['0', false]]);

// The server takes these into account when it reads the board, or they do not affect the answer.
const READER_MEMBERS = ['board', 'exponents', 'n', 'size', 'id'];
const OPTION_NAME = /"(max.?moves|\w+.?limit.?ms|min.?tile|first.?moves|target|shortest)"/i;

/**
 * The words of a shell command without their quotes, up to its end or the first pipe.
 * @param {string} command
 */
function shellWords(command) {
  const words = [...command.replace(/\\\r?\n/g, ' ').match(SHELL_WORD) ?? []];
  const end = words.findIndex((word) => '|;&'.includes(word));
  return words.slice(0, end < 0 ? words.length : end).map((word) => word.replace(SHELL_QUOTING,
    (_, single, double, escaped) => single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? escaped));
}

/**
 * The server matches names regardless of case, underscores and hyphens.
 * @param {Member} member
 */
function nameOf([name]) {
  return name.toLowerCase().replace(/[_-]/g, '');
}

/**
 * @param {string} text
 * @returns {Command | null} null if the text is no curl command
 */
export function pastedCommand(text) {
  const rest = CURL.exec(text)?.[1];
  if (!rest) return null;
  const words = shellWords(rest).flatMap((word) => /^(-[dF])(.+)/s.exec(word)?.slice(1) ?? [word]);
  /** @type {Command} */
  const command = { body: null, members: [] };
  words.forEach((word, index) => {
    const flag = words[index - 1] ?? '';
    if (BODY_FLAG.test(flag)) {
      command.body = word;
    } else if (FORM_FLAG.test(flag)) {
      const [name, value = ''] = word.split(/=(.*)/s);
      if (nameOf([name, value]) === 'board') command.body = value;
      else command.members.push([name, value]);
    } else {
      command.members.push(...new URLSearchParams(/^[^\s?]+\?(\S*)$/.exec(word)?.[1]));
    }
  });
  return /^[@<]/.test(command.body ?? '') ? { ...command, body: null } : command;
}

/**
 * What the server must be told to read a command's board as the command meant it.
 * @param {Command | null} command
 */
export function readingMembers(command) {
  const exponents = command?.members.find((member) => nameOf(member) === 'exponents');
  return exponents ? { exponents: String(exponents[1] || true) } : {};
}

/**
 * The members of a JSON request, which may have a code fence or prose around it.
 * @param {string} text
 * @returns {Member[]}
 */
function membersIn(text) {
  const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  const members = ifPossible(() => Object.entries(JSON.parse(json))) ?? [];
  return members.some((member) => nameOf(member) === 'board') ? members : [];
}

/**
 * @param {Member} member
 * @returns {Partial<Options> | null} null if the page has no such option, or the value is bad
 */
function optionOf(member) {
  const value = String(member[1]).toLowerCase();
  const seconds = Number(value) / 1000;
  switch (nameOf(member)) {
    case 'maxmoves': return { moves: value };
    case 'timelimitms': return isTimeLimit(seconds) ? { seconds } : null;
    case 'shortest': return SWITCHES.has(value) ? { anyPath: !SWITCHES.get(value) } : null;
    default: return null;
  }
}

/**
 * The options of a request, and a note if some of them are left behind.
 * @param {string} text the body
 * @param {Command | null} command the one that sends it
 * @returns {{ options: Options | null, notes: Problem[] }} no options for a bare board
 */
export function pastedOptions(text, command) {
  const isOption = (/** @type {Member} */ member) =>
    member[1] !== null && !READER_MEMBERS.includes(nameOf(member));
  const inBody = membersIn(text);
  const members = [...command?.members ?? [], ...inBody].filter(isOption);
  const leftBehind = members.filter((member) => !optionOf(member)).map(([name]) => name);
  const unread = inBody.some(isOption) ? null : OPTION_NAME.exec(text.replace(/"\w+":\s*null/g, ''));
  if (unread) leftBehind.push(unread[1]);
  return {
    options: command || members.length > 0
      ? Object.assign({}, DEFAULT_OPTIONS, ...members.map(optionOf))
      : null,
    notes: leftBehind.length > 0 ? [{ code: 'options_left', text: leftBehind.join(', ') }] : [],
  };
}
