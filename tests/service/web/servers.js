// Servers other than the shared one: a real one that a test may stop, and a scripted search.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Starts `maxtile serve` on loopback, and kills it when the test ends. */
export async function startServer(context, options, port = 0) {
  const child = spawn(process.env.MAXTILE ?? 'build/maxtile',
    ['serve', '--host', '127.0.0.1', '--port', port, '--threads', 1, ...options]);
  context.after(() => child.kill('SIGKILL'));
  const exited = once(child, 'exit');
  const [line] = await once(createInterface({ input: child.stderr }), 'line');
  const listening = JSON.parse(line).port;
  return { child, exited, port: listening, url: `http://127.0.0.1:${listening}` };
}

/** A reply to /solve on which `seconds` have been spent. */
export function solution(tile, moves, bound, seconds, secondsLeft) {
  const forecast = { remaining_nodes: secondsLeft * 1e6, remaining_ms: secondsLeft * 1e3 };
  return {
    max_tile: tile,
    path: Array.from({ length: moves }, (_, index) => ['left', 'up', 'right', 'down'][index % 4]),
    status: tile === bound ? 'optimal' : 'time_limit',
    upper_bound: bound,
    shortest: tile === bound && !secondsLeft,
    timing: { queue_us: 0, solve_us: seconds * 1e6, total_us: seconds * 1e6 },
    stats: { nodes: seconds * 1e6, depth: moves, ...(secondsLeft && forecast) },
  };
}

/**
 * Answers the page's searches with the events that the test sends, so that a long search takes no
 * time. Playwright's routes cannot keep a stream open, so this replaces `fetch` in the page.
 */
export async function scriptSearches(page) {
  await page.evaluate(() => {
    window.scriptedSearches = [];
    window.realFetch ??= fetch.bind(window);
    window.fetch = async (route, request) => {
      if (route !== 'solve' || !window.scriptedSearches) return window.realFetch(route, request);
      const search = { request: JSON.parse(request.body), signal: request.signal };
      const body = new ReadableStream({ start: (stream) => Object.assign(search, { stream }) });
      const send = (text) => search.stream.enqueue(new TextEncoder().encode(text));
      const heartbeat = setInterval(send, 200, ':\n\n'); // or the page would say that it is waiting
      request.signal.addEventListener('abort', () => {
        clearInterval(heartbeat);
        search.stream.error(request.signal.reason);
      });
      window.scriptedSearches.push(Object.assign(search, { send }));
      return new Response(body, { headers: { 'Content-Type': 'text/event-stream' } });
    };
  });
  const send = (event) => (data) => page.evaluate(
    (text) => window.scriptedSearches.at(-1).send(text),
    `event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
  return {
    progress: send('progress'),
    finish: send('result'),
    /** Each request's options, and whether the page has dropped it. */
    requests: () => page.evaluate(() => window.scriptedSearches.map(({ request, signal }) =>
      JSON.parse(JSON.stringify({ ...request, board: undefined, dropped: signal.aborted })))),
  };
}
