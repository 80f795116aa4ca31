// What a program written against a release relies on. .ci/checks/release runs it for each.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertKeeps, assertSameReply, assertSameRun, run, send } from './compare.js';
import { corrected } from './corrections.js';

const SAMPLE = '3\n8 8 8\n16 8 8\n4 4 2\n';
const HARD = JSON.stringify(
  Array.from({ length: 4096 }, (_, i) => 2 ** (1 + (i * i * 7919 + i) % 1009 % 10)));

function fromCLiterals(literals) {
  const asJson = literals.replace(/\\(x[\dA-F]+|[0-7]{1,3}|.)/g, (escape, code) => {
    const byte = code === 'v' ? 11 : code[0] === 'x' ? parseInt(code.slice(1), 16) : parseInt(code, 8);
    return Number.isNaN(byte) ? escape : `\\u${byte.toString(16).padStart(4, '0')}`;
  });
  return asJson.match(/"(\\.|[^"\\])*"/g).map((literal) => JSON.parse(literal)).join('');
}

// The inputs of the release's own tests: the string that starts each row of their tables.
function releasedInputs(file) {
  const source = readFileSync(`${process.env.OLD_TREE}/tests/${file}`, 'utf8');
  const expanded = execFileSync('cc', ['-E', '-P', '-'],
    { input: source.replace(/^#include.*/gm, ''), encoding: 'utf8' });
  const rows = expanded.matchAll(/^ {4}\{?((?:"(?:\\.|[^"\\])*"\s*)+)/gm);
  return [...rows].map(([, literals]) => fromCLiterals(literals));
}

function utf16Forms(text) {
  const littleEndian = [text, `\uFEFF${text}`].map((each) => Buffer.from(each, 'utf16le'));
  return [...littleEndian, ...littleEndian.map((bytes) => Buffer.from(bytes).swap16())];
}

const readerTests = readdirSync(`${process.env.OLD_TREE}/tests`, { recursive: true })
  .filter((file) => /\/test_(forms|refusals|splitter|stream)\.c$/.test(file));

const inputs = [
  ...readerTests.flatMap(releasedInputs),
  ...utf16Forms(SAMPLE.replaceAll('\n', '\r\n')),
  Buffer.from('2\xA04\n', 'latin1'),
].filter((input) => !corrected.has(input));

// Runs `check` on every item, and reports all that fail.
async function forAll(items, check) {
  const failures = [];
  for (const item of items) {
    try {
      await check(item);
    } catch (error) {
      failures.push(error.message.slice(0, 400));
    }
  }
  if (failures.length) assert.fail(failures.join('\n'));
}

// Seeded boards of up to 6 by 6, with each mixture of options.
function randomRequests(count) {
  let state = 1;
  const below = (limit) => (state = state * 48271 % 2147483647) % limit;
  return Array.from({ length: count }, () => {
    const [rows, columns] = [1 + below(6), 1 + below(6)];
    const row = () => Array.from({ length: columns }, () => 2 ** below(5) & ~1);
    return {
      board: Array.from({ length: rows }, row),
      max_moves: rows * columns <= 9 && below(3) === 0 ? 'unlimited' : below(9),
      first_moves: below(3) === 0,
      time_limit_ms: 60000,
    };
  });
}

test('results', async () => {
  const requests = randomRequests(300);
  await forAll(requests, (each) => assertSameReply('POST /solve', JSON.stringify(each)));
  await assertSameReply('POST /batch', JSON.stringify([...requests, { board: [[3]] }, 7]));
  await assertSameReply('POST /batch?max_moves=1', '[[[2,2,4]],{"board":"2 2 4","maxMoves":2}]');
  await assertSameReply('POST /solve?max_moves=10&shortest=true&first_moves=true', SAMPLE);
  await assertSameReply('POST /replay?path=LURD', SAMPLE);
  await assertSameReply('POST /replay', '{"board":[[2,2,4]],"path":["left","up","RIGHT"]}');
  assertSameRun(['solve', '--json'], requests.map((each) => JSON.stringify(each)).join('\n'));
});

test('searches that end early', async () => {
  await forAll([
    ['max_moves=10&target=32', SAMPLE, ['status', 'max_tile', 'path']],
    ['max_moves=10&target=128', SAMPLE, ['status', 'max_tile', 'path', 'upper_bound']],
    ['max_moves=10&shortest=false', SAMPLE, ['status', 'max_tile', 'upper_bound']],
    ['max_moves=20&time_limit_ms=20', HARD, ['status']],
  ], async ([query, board, members]) => {
    const [old, now] = await send(`POST /solve?${query}`, board);
    for (const name of members) assertKeeps(old.body[name], now.body[name], `${query} .${name}`);
  });
});

test('inputs of the service', async () => {
  assert.ok(inputs.length > 250, `only ${inputs.length} inputs were found`);
  await forAll(inputs, async (input) => {
    const [old, now] = await send('POST /solve', input);
    const where = JSON.stringify(String(input));
    if (old.status === 200) {
      assertKeeps(old.body, now.body, where);
      await assertSameReply('POST /replay?path=L', input);
    } else if (now.status !== 200) {
      assertKeeps([old.status, old.body.code], [now.status, now.body.code], where);
    }
  });
});

test('inputs of the command', async () => {
  await forAll(inputs, (input) => {
    const [old, now] = run(['replay', '--json', 'L'], input);
    if (old.status === 0) assertKeeps(old, now, JSON.stringify(String(input)));
  });
});

test('error codes', async () => {
  await forAll([
    ['POST /solve', ''],
    ['POST /solve', '{"board":[[2,2]]'],
    ['POST /solve', '{}'],
    ['POST /solve', '{"board":[]}'],
    ['POST /solve', '{"board":[[2,2],[4]]}'],
    ['POST /solve', '{"board":[[2,3]]}'],
    ['POST /solve', '{"board":[[2]],"depth":1}'],
    ['POST /solve', '{"board":[[2]],"max_moves":1,"maxMoves":1}'],
    ['POST /solve', '{"board":[[2]],"max_moves":10001}'],
    ['POST /solve', '{"board":[[2]],"time_limit_ms":60001}'],
    ['POST /solve', '{"board":[[281474976710656,1]]}'],
    ['POST /solve', '3\n2 2\n4 4\n'],
    ['POST /solve', '2 24 4'],
    ['POST /solve?shortest=perhaps', SAMPLE],
    ['POST /solve?depth=1', SAMPLE],
    ['POST /solve', ' '.repeat(2 ** 20 + 1)],
    ['POST /solve', SAMPLE, { 'Content-Encoding': 'gzip' }],
    ['POST /solve', SAMPLE, { 'X-Long': 'x'.repeat(17000) }],
    [`POST /solve?${'x'.repeat(9000)}`, SAMPLE],
    ['POST /batch', '{"board":[[2]]}'],
    ['POST /batch', JSON.stringify(Array(1001).fill([[2]]))],
    ['POST /replay', '{"board":[[2]]}'],
    ['POST /replay?path=X', SAMPLE],
    ['GET /solve'],
    ['POST /health', ''],
    ['GET /nowhere'],
  ], async (request) => {
    const [old] = await assertSameReply(...request);
    assert.ok(old.body.code, `${request[0]} was not refused`);
  });
});

test('routes and headers', async () => {
  const headers = { 'X-Request-Id': 'mine', Origin: 'https://example.com' };
  const kept = ['x-request-id', 'allow', 'access-control-allow-origin'];
  await forAll(['GET /health', 'GET /ready', 'HEAD /', 'HEAD /openapi.yaml', 'HEAD /metrics',
    'DELETE /batch', 'OPTIONS /solve'], async (line) => {
    const [old, now] = await assertSameReply(line, undefined, headers);
    for (const name of kept) assertKeeps(old.headers[name], now.headers[name], `${line} ${name}`);
  });
});

test('metrics', async () => {
  await send('POST /solve', SAMPLE);
  const [old, now] = (await send('GET /metrics')).map(({ body }) =>
    body.replace(/version="[^"]*"/, 'version').match(/^# TYPE .*|^maxtile_\S*/gm));
  // A refusal's series is there only if some input above was refused in that way.
  const missing = old.filter((name) => !now.includes(name) && !/status="4/.test(name));
  assert.deepEqual(missing, []);
});

test('flags', async () => {
  const [commands] = run(['--help']).map(({ output }) => output.match(/(?<=^ {2})[a-z]+/gm));
  await forAll(commands, (command) => {
    const [old, now] = run([command, '--help']).map(({ output }) => output.match(/(?<=^ {2})--\S+/gm));
    const missing = old.filter((flag) => !now?.includes(flag));
    assert.ok(missing.length === 0, `maxtile ${command} has lost ${missing}`);
  });
});

test('output and exit codes', async () => {
  await forAll([
    ['solve', SAMPLE + SAMPLE],
    ['solve - -', SAMPLE],
    ['solve --max-moves=10 --first-moves --threads 2 --memory-mib 8 --kernel portable', SAMPLE],
    ['solve - --max-moves unlimited --any-path --time-limit-ms 60000', SAMPLE],
    ['solve --max-moves 10 --target 32 -- -', SAMPLE],
    ['solve --max-moves 0', '{"board":[[2,2]],"max_moves":1}\n[[4,4]]\n'],
    ['solve', '[[2,2]]\n[[3]]\n[[4,4]]\n'],
    ['solve', ''],
    ['solve no-such-file'],
    ['solve --max-moves 10001'],
    ['solve --max-moves'],
    ['solve --kernel none'],
    ['solve --depth 1'],
    ['replay LU', SAMPLE],
    ['replay left,up -', SAMPLE],
    ['replay X', SAMPLE],
    ['replay'],
    ['generate --size 21'],
    ['judge'],
    ['judge -- ./no-such-program'],
    ['serve --port 65536'],
    ['serve', '', { MAXTILE_THREADS: 'many' }],
    ['health', '', { MAXTILE_PORT: new URL(process.env.NEW_URL).port }],
    ['unknown'],
  ], ([line, ...rest]) => assertSameRun(line.split(' '), ...rest));

  for (const [status, args, input] of [
    [0, ['--version']], [0, ['-h']], [0, ['help', 'solve']], [2, []],
    [3, ['solve', '--max-moves', '20', '--time-limit-ms', '20'], HARD],
  ]) assert.deepEqual(run(args, input).map((each) => each.status), [status, status], `${args}`);
});

test('verdicts', async () => {
  const options = ['judge', '--json', '--seed', '2', '--max-moves', '5'];
  assertSameRun([...options, '--count', '3', '--', process.env.OLD, 'solve']);
  await forAll([
    ['--', process.env.OLD, 'solve', '--max-moves', '0'],
    ['--', 'false'],
    ['--', 'echo', 'words'],
    ['--time-limit-ms', '50', '--', 'sleep', '60'],
  ], (program) => {
    const [old, now] = run([...options, ...program]).map(({ status, output: [report] }) =>
      ({ status, verdict: report.verdict, members: Object.keys(report) }));
    assert.notEqual(old.verdict, 'accepted');
    now.members = old.members.filter((name) => now.members.includes(name));
    assertKeeps(old, now, program.join(' '));
  });
});

test('the boards of generate', async () => {
  await forAll(['', '--seed 7 --count 40', '--size 4 --count 30', '--size 20 --count 3 --seed 2',
    '--max-moves 2', '--max-moves 10 --count 30'], (options) => {
    const [old, now] = run(`generate ${options}`.trim().split(' '));
    assert.ok(now.status === 0 && now.output === old.output, `generate ${options} has changed`);
  });
});
