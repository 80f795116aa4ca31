// The page's words for what the real server says, in both languages. These need no browser.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { english } from '../../../src/service/web/english.js';
import { korean } from '../../../src/service/web/korean.js';
import { causeOf } from '../../../src/service/web/wording.js';
import { seededBoard, SERVER_URL } from './actions.js';
import { startServer } from './servers.js';

const SOURCE = new URL('../../../src/', import.meta.url);

/** Pastes that the server refuses or warns of, one or more for each reason. */
const PASTES = [
  '', '3\n', '{"board": [[2]', '{}', '{"board": [[2]], "depth": 1}', '[[2, 100]]', '[[2, 3]]',
  '{"board": [[2]], "id": 1, "id": 2}', '{"board": [[2]], "shortest": 7}', '0123456789abcdef',
  '{"board": [[99]], "exponents": true}', '[2, 2, 2]', '[[2, [2]]]', '{"grid": {"cells": 5}}',
  'null', '[[2, 2], [2]]', '[[2], []]', '{"board": [[2]], "n": 2}', '3\n2 2 2\n2 2 2',
  '2\n2 2\n2 2 2', '65\n2 2\n2 2', '2\n2 2\n2 2\n4 4', 'int b[3][3] = {{2, 2}, {2, 2}};',
  '[[2, 2], [2', 'no board here', '[[2 ... 2]]', 'PK\x03\x04', '[[2, "board": 2]]', '[[2]].T',
  '2 2\n2 2\nmax_moves=7', 'b = [[2]]\nb[0][0] = 4', '2 2\n2 2\n16', '2 2\n2 2\ncase\n4 4',
  '[[2]]\n[[4]]', '2,2,2\n4,1,024', '0,1,2\n2,2,2\n4,4,4\n8,8,8', '2 4\n2 2 2 2\n4 4 4 4',
  '5\n2\n2 2\n2 2', '2 2 2 4 4', '2 2 2 2 2 2 2 2 2', '[2,2,2,2]\n[2,2,2,2]\n[2,2,2,2]',
  '- 2 2\n- 4 4', `[[${2 ** 49}]]`, `[[${2 ** 48}, 2]]`, `[${Array(65).fill('[2]')}]`,
  `[[${Array(65).fill(2)}]]`, ' '.repeat(2 ** 16), '2 2 2\n4 4 4', 'N = 4\n2 2\n2 2',
  'moves: 10\n2 2\n2 2', ',,#REF!\n2,4,0\n0,8,2', '0,1,2\n8,0,2\n0,0,4',
  '    8         2\n         4    2\n   16    8     \n',
];

/** Requests for the codes that no paste brings about. */
const REQUESTS = [
  ['solve', { body: '' }],
  ['solve', { body: '2 22 2' }],
  ['solve', { body: '[[2]]', headers: { 'Content-Encoding': 'gzip' } }],
  ['solve', { body: '[[2]]', headers: { Cookie: `a=${'b'.repeat(17_000)}` } }],
  ['solve', { body: '--x\r\n', headers: { 'Content-Type': 'multipart/form-data; boundary=x' } }],
  ['solve', { method: 'PUT' }],
  [`solve?id=${'a'.repeat(9000)}`, { body: '[[2]]' }],
  ['nowhere', {}],
  ['replay?path=sideways', { body: '[[2]]' }],
  ['batch', { body: '{}' }],
];

async function ask(url, request) {
  return (await fetch(url, { method: 'POST', ...request })).json();
}

/** The first group of each match in the C files of a folder. */
function namesIn(folder, file, pattern) {
  const url = new URL(folder, SOURCE);
  return readdirSync(url).filter((name) => file.test(name)).flatMap((name) =>
    [...readFileSync(new URL(name, url), 'utf8').matchAll(pattern)].map(([, found]) => found));
}

/** The ways in which the reader's source leads up to a reason's name. */
const BEFORE_REASON = [
  /PROBLEM_\w+,\s*(?:\w+ \? (?:"\w+" : )?)?/, /reason =[^;"]*/, /ambiguous\(\s*/,
  /refuse_sequel\([^;"]*/,
];

const CODES = namesIn('format/text/', /^problem\.c$/, /\{\d{3}, "(\w+)"\}/g);
const REASONS = namesIn('format/read/', /\.c$/,
  new RegExp(`"(?<=(?:${BEFORE_REASON.map(({ source }) => source).join('|')})")([a-z_]+)"`, 'g'));
const WARNINGS = namesIn('format/text/', /^warning\.c$/, /\] = \{?"(\w+)"/g);

const asPaste = (board) => ['replay', { body: JSON.stringify({ board, path: [] }) }];
const replies = await Promise.all([...PASTES.map(asPaste), ...REQUESTS]
  .map(([route, request]) => ask(`${SERVER_URL}/${route}`, request)));
const problems = replies.filter(({ code }) => code);
const warnings = replies.flatMap((reply) => reply.warnings ?? []);

/** Fails unless the message is the language's own, and has every fact that it speaks of. */
function checkWords(reply, table) {
  const about = JSON.stringify(reply);
  for (const words of [english, korean]) {
    const text = causeOf(reply, words[table], words.code);
    assert.notEqual(text, words[table].unknown, about);
    assert.doesNotMatch(text.replace(reply.text, '…'), /undefined|NaN|\{[a-z]+\}|‘’|“”|^$/, about);
    if (words === korean) assert.doesNotMatch(text.replace(/‘.*’|JSON/g, ''), /[a-z]/i, about);
    else if (reply.line) assert.doesNotMatch(text, /\/batch|a replay|option exponents/, about);
  }
}

describe('the words', () => {
  it('fit each real refusal and warning', () => {
    assert.deepEqual(replies.filter((reply) => !reply.code && !reply.warnings), []);
    for (const problem of problems) checkWords(problem, 'problems');
    for (const warning of warnings) checkWords(warning, 'notes');
  });

  it('are tried above on each code but those of a server in trouble', () => {
    const seen = [...problems, ...warnings].flatMap(({ code, reason }) => [code, reason]);
    assert.deepEqual([...CODES, ...WARNINGS].filter((name) => !seen.includes(name)),
      ['overloaded', 'draining', 'out_of_memory']);
  });

  it('are the page’s own for a server that is busy or shutting down', async (context) => {
    const server = await startServer(context, ['--queue', 0, '--drain-delay-ms', 60_000]);
    const board = seededBoard(20, 251);
    const body = JSON.stringify({ board, max_moves: 26, time_limit_ms: 60_000 });
    const busy = await Promise.any([1, 2].map(() => ask(`${server.url}/solve`, { body })));
    checkWords(busy, 'problems');
    assert.match(causeOf(busy, english.problems, 'en'), /^The server is busy/);

    server.child.kill('SIGTERM');
    let leaving;
    while (!leaving?.code) leaving = await ask(`${server.url}/ready`, { method: 'GET' });
    checkWords(leaving, 'problems');
    assert.match(causeOf(leaving, english.problems, 'en'), /^The server is shutting down/);
  });

  it('cover every code and reason in the server’s source', () => {
    // The scan of the source is sound only if it finds each reason that was really sent.
    const sent = problems.map(({ reason }) => reason).filter(Boolean);
    assert.deepEqual(sent.filter((reason) => !REASONS.includes(reason)), []);

    const lacking = (names, table) => names.filter((name) =>
      !Object.keys(table).some((key) => key === name || key.endsWith(`.${name}`)));
    assert.deepEqual(lacking([...CODES, ...REASONS], korean.problems), []);
    assert.deepEqual(lacking(Object.keys(english.problems), korean.problems), []);
    assert.deepEqual(lacking([...WARNINGS, ...Object.keys(korean.notes)], english.notes), []);
    assert.deepEqual(lacking(Object.keys(english.notes), korean.notes), []);
  });

  it('hold when a fact is missing', () => {
    for (const code of CODES) {
      for (const reason of [undefined, 'of_a_later_release', ...REASONS]) {
        checkWords({ code, reason, detail: 'What the server says.' }, 'problems');
      }
    }
  });
});
