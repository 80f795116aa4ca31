// Asks one thing of the release in OLD and of the build in NEW, and compares their answers.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { request } from 'node:http';

const builds = ['OLD', 'NEW'].map((name) =>
  ({ command: process.env[name], url: process.env[`${name}_URL`] }));

// Members that depend on timing, the method, the wording or the version. Only their types stay.
const FREE = new Set([
  'queue_us', 'solve_us', 'total_us', 'nodes', 'threads', 'kernel', 'detail', 'explanation',
  'version',
]);

// Everything in `old` is in `now`, which may have more members.
export function assertKeeps(old, now, where) {
  const complaint = `${where}: was ${JSON.stringify(old)}, is ${JSON.stringify(now)}`;
  if (old === null || typeof old !== 'object') return assert.ok(now === old, complaint);
  assert.ok(now?.constructor === old.constructor && now.length === old.length, complaint);
  for (const key of Object.keys(old)) {
    const isFree = FREE.has(key) || (key === 'path' && old.shortest === false);
    const kept = (value) => isFree ? typeof value : value;
    assertKeeps(kept(old[key]), kept(now[key]), `${where} .${key}`);
  }
}

export function jsonLines(text) {
  return text.split('\n').filter(Boolean).map((line) => JSON.parse(line));
}

// Gives [old, now], each with the exit status and the output.
export function run(args, input = '', env = {}) {
  return builds.map(({ command }) => {
    const { status, stdout } = spawnSync(command, args,
      { input, env: { ...process.env, ...env }, encoding: 'utf8', maxBuffer: Infinity });
    return { status, output: args.includes('--json') ? jsonLines(stdout) : stdout };
  });
}

async function sendTo(url, line, body, headers) {
  const [method, path] = line.split(' ');
  const reply = await new Promise((resolve, reject) => {
    // A connection for each: a kept one may time out unnoticed while the commands run.
    request(url, { method, path, headers, agent: false }, resolve).on('error', reject).end(body);
  });
  const text = Buffer.concat(await reply.toArray()).toString();
  const type = reply.headers['content-type'];
  const content = text && type?.endsWith('json') ? JSON.parse(text) : text;
  return { status: reply.statusCode, type, headers: reply.headers, body: content };
}

// Gives [old, now], each with the status, content type, headers and body.
export function send(line, body, headers) {
  return Promise.all(builds.map(({ url }) => sendTo(url, line, body, headers)));
}

export function assertSameRun(args, input, env) {
  assertKeeps(...run(args, input, env), `maxtile ${args.join(' ')}`);
}

export async function assertSameReply(line, body, headers) {
  const [old, now] = await send(line, body, headers);
  const where = `${line} ${body ?? ''}`.slice(0, 200);
  assertKeeps({ ...old, headers: {} }, now, where);
  return [old, now];
}
