// Holds real replies of every route, errors included, against openapi.yaml. It needs the server in
// SERVER_URL and SERVER_PID to have one worker, no queue and a drain delay, and leaves it draining.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import Ajv from 'ajv/dist/2020.js';
import { parse } from 'yaml';

const source = readFileSync('openapi.yaml', 'utf8');

// Clients must allow for new members, but this server may send none that is not described.
const description = parse(source, (_, value) =>
  value?.properties && value.type ? { additionalProperties: false, ...value } : value);
const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema(description, 'api');
const operations = Object.entries(description.paths).map(([path, item]) => {
  const [[method, operation]] = Object.entries(item);
  return { path, method: method.toUpperCase(), ...operation };
});
const posts = operations.filter(({ method }) => method === 'POST');
const seen = new Set();

function follow(node) {
  return node.$ref?.split('/').slice(1).reduce((part, key) => part[key], description) ?? node;
}

function assertMatches(schema, value) {
  const inDescription = JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"api#/'));
  assert.ok(ajv.validate(inDescription, value), `${ajv.errorsText()} in ${JSON.stringify(value)}`);
}

async function check(status, url, options = {}) {
  const reply = await fetch(process.env.SERVER_URL + url, options);
  const text = await reply.text();
  assert.equal(reply.status, status, text);
  const { path, responses } = operations.find((each) => each.path === url.split('?')[0])
    ?? { path: 'unknown', responses: { '4XX': { $ref: '#/components/responses/Refused' } } };
  const key = [String(status), `${String(status)[0]}XX`].find((each) => each in responses);
  assert.ok(key, `${path} is not described as giving ${status}`);
  seen.add(`${path} ${key}`);

  const { headers = {}, content } = follow(responses[key]);
  for (const [name, header] of Object.entries(headers)) {
    assert.ok(!follow(header).required || reply.headers.has(name), `${path} sent no ${name}`);
  }
  const type = reply.headers.get('Content-Type').split(';')[0];
  assert.ok(type in content, `${path} is not described as giving ${type}`);
  if (type === 'text/event-stream') return text; // its schema is that of the events' data
  const body = type.endsWith('json') ? JSON.parse(text) : text;
  assertMatches(content[type].schema, body);
  return body;
}

function post(status, url, body, options) {
  const isReady = typeof body === 'string' || body instanceof FormData;
  return check(status, url, { method: 'POST', body: isReady ? body : JSON.stringify(body), ...options });
}

function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return form;
}

async function until(url, condition) {
  while (!condition(await (await fetch(process.env.SERVER_URL + url)).text())) await sleep(5);
}

const hard = {
  board: Array.from({ length: 400 }, (_, cell) => 2 ** (1 + ((cell * cell * cell) % 401) % 10)),
  max_moves: 40,
  time_limit_ms: 60000,
};

test('the described examples are answered', async () => {
  for (const { path, requestBody } of posts) {
    for (const [type, { example, examples = {} }] of Object.entries(requestBody.content)) {
      const bodies = [example, ...Object.values(examples).map(({ value }) => value)];
      for (const body of bodies.filter(Boolean)) {
        await post(200, path, type === 'multipart/form-data' ? formOf(body) : body);
      }
    }
  }
});

test('each kind of result', async () => {
  const solve = (request) => post(200, '/solve', request);
  assert.equal((await solve({ board: [[2, 2, 4]], target: 4 })).status, 'target_reached');
  assert.equal((await solve({ ...hard, time_limit_ms: 1 })).status, 'time_limit');
  assert.equal((await solve({ board: [[2, 2]], first_moves: true })).first_moves.up, null);
  assert.equal((await solve([[2 ** 47, 2 ** 47]])).max_tile, 2 ** 48);
  assert.equal((await solve([[0]])).max_tile, 0);
  assert.equal((await post(200, '/batch', [[[2]], [[3]]]))[1].code, 'invalid_tile');
  assert.equal((await post(200, '/replay?path=LL', '2 2\n0 4\n')).steps[1].changed, false);
});

test('the members that steer and label a search', async () => {
  const solve = (request) => post(200, '/solve', request);
  assert.equal((await solve({ board: [[2, 2]], min_tile: 8 })).status, 'unreachable');
  assert.equal((await solve({ ...hard, search_limit_ms: 1 })).status, 'time_limit');
  assert.equal((await solve({ board: [[3, 3]], exponents: true, id: 'é' })).id, 'é');
  assert.equal((await post(422, '/solve?id=7', [[3]])).id, '7');
  assert.equal((await post(200, '/replay?exponents=true&path=L', [[3, 3]])).max_tile, 16);
});

test('a size beside the board, and a number as the id', async () => {
  const board = [[2, 2], [4, 0]];
  assert.equal((await post(200, '/solve', { n: 2, board, id: 7 })).id, 7);
  assert.equal((await post(200, '/replay?size=2', { board, path: 'LU' })).max_tile, 8);
  const [refused] = await post(200, '/batch', [{ size: 3, board, id: 8 }]);
  assert.deepEqual([refused.code, refused.id], ['size_mismatch', 8]);
});

test('each described warning, on each route', async () => {
  const boards = {
    not_square: '8,8,0,,16\n2,0,0,,\n0,4,0,,\n',
    skipped_line: 'moves: 10\n2 2\n4 0\n',
    ambiguous_layout: '0,1,2\n8,0,2\n0,4,0\n',
  };
  const described = description.components.schemas.Warning.properties.code.examples;
  assert.deepEqual(Object.keys(boards), described);
  for (const [code, board] of Object.entries(boards)) {
    const replies = [await post(200, '/solve', board), await post(200, '/replay?path=L', board),
      ...await post(200, '/batch', [{ board }])];
    for (const { warnings } of replies) {
      assert.deepEqual(warnings?.map((each) => each.code), [code]);
    }
  }
});

test('uploaded files', async () => {
  const file = new Blob(['3\n16 2 0\n2 4 8\n32 4 0\n']);
  assert.equal((await post(200, '/solve', formOf({ file, max_moves: 'unlimited', n: 3 }))).max_tile, 64);
  assert.equal((await post(400, '/solve', formOf({ file, board: file }))).code, 'ambiguous_board');
});

test('the forecast of an unfinished search', { timeout: 50000 }, async () => {
  let stats = {};
  for (let limit = 100; !stats.remaining_nodes; limit *= 2) {
    ({ stats } = await post(200, '/solve', { ...hard, search_limit_ms: limit }));
  }
  assert.ok(stats.remaining_ms > 0);
});

test('events', async () => {
  const schemas = { progress: 'Result', result: 'Result', problem: 'Problem' };
  async function eventsOf(url, body) {
    const text = await post(200, url, body, { headers: { Accept: 'text/event-stream' } });
    const events = text.matchAll(/^event: (.*)\n(?:id: (.*)\n)?data: (.*)\n\n/gm);
    return [...events].map(([, name, id, data]) => {
      const value = JSON.parse(data);
      if (name !== 'done') assertMatches({ $ref: `#/components/schemas/${schemas[name]}` }, value);
      return name + (id ?? '');
    }).join(' ');
  }
  assert.match(await eventsOf('/solve', { ...hard, search_limit_ms: 200 }), /^(progress )+result$/);
  assert.equal(await eventsOf('/batch', [[[2]], [[3]]]), 'result0 problem1 done');
});

test('the routes to read', async () => {
  for (const { path, method } of operations) if (method === 'GET') await check(200, path);
  assert.equal(await check(200, '/openapi.yaml'), source);
  const called = new URL(description.servers[0].url, 'https://example.com/games/openapi.yaml');
  assert.equal(called.href, 'https://example.com/games/');
});

test('refusals', async () => {
  for (const { path } of posts) {
    await post(400, path, '{"board":\n[[2,');
    await post(413, path, ' '.repeat(2 ** 20 + 1));
    await post(415, path, '[[2]]', { headers: { 'Content-Encoding': 'gzip' } });
    await post(422, `${path}?depth=3`, [[2]]);
  }
  for (const { path, method } of operations) {
    await check(405, path, { method: 'DELETE' });
    await check(414, `${path}?${'x'.repeat(9000)}`, { method });
    await check(431, path, { method, headers: { Long: 'x'.repeat(17000) } });
  }
  await check(404, '/nowhere');
  assert.equal((await post(422, '/solve', { board: [[2, 3]] })).pointer, '/board/0/1');
});

test('overload', { timeout: 50000 }, async () => {
  const leave = new AbortController();
  const occupying = post(200, '/solve', hard, { signal: leave.signal });
  await until('/metrics', (text) => text.includes('maxtile_busy_workers 1'));
  await post(503, '/solve', hard);
  await post(503, '/batch', [hard]);
  leave.abort();
  await assert.rejects(occupying, { name: 'AbortError' });
});

test('draining', { timeout: 50000 }, async () => {
  process.kill(Number(process.env.SERVER_PID), 'SIGTERM');
  await until('/ready', (text) => text.includes('draining'));
  await check(503, '/ready');
});

test('every described reply was seen, but for those that need memory to run out', () => {
  const described = operations.flatMap(({ path, responses }) =>
    Object.keys(responses).map((key) => `${path} ${key}`));
  assert.deepEqual(described.filter((each) => !seen.has(each)), ['/replay 503', '/metrics 503']);
});
