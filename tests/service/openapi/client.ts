// Calls the service at SERVER_URL through a client whose types are generated from openapi.yaml.
import createClient from 'openapi-fetch';
import type { paths } from './generated.js';

declare const process: { env: { SERVER_URL: string } };

function expect<T>(got: T, wanted: NoInfer<T>): void {
  if (JSON.stringify(got) !== JSON.stringify(wanted)) {
    throw new Error(`got ${JSON.stringify(got)}, wanted ${JSON.stringify(wanted)}`);
  }
}

const client = createClient<paths>({ baseUrl: process.env.SERVER_URL });
const board = [[2, 2, 2], [4, 4, 4], [8, 8, 8]];

const solved = await client.POST('/solve', {
  body: { board, max_moves: 'unlimited' },
  params: { query: { first_moves: true } },
});
expect(solved.data?.status, 'optimal');
expect(solved.data?.first_moves?.up, null);

const replayed = await client.POST('/replay', { body: { board, path: solved.data?.path } });
expect(replayed.data?.max_tile, solved.data?.max_tile);
expect(replayed.data?.steps[0]?.move, 'left');

const batch = await client.POST('/batch', { body: [{ board }, { board: [[3]] }] });
expect(batch.data?.map((item) => ('code' in item ? item.code : item.max_tile)), [16, 'invalid_tile']);

const refused = await client.POST('/solve', { body: { board: [[2, 3]] } });
expect(refused.error?.pointer, '/board/0/1');

// @ts-expect-error: the types are strict enough to catch a wrong direction.
const misdirected = await client.POST('/replay', { body: { board, path: ['sideways'] } });
expect(misdirected.error?.code, 'invalid_path');

expect((await client.GET('/health')).data?.status, 'ok');
expect((await client.GET('/ready')).data?.status, 'ready');
