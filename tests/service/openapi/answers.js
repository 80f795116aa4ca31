// node answers.js FOLDER: the server at SERVER_URL gives every known answer, in tile and path,
// singly and in one batch.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const read = (name) => readFileSync(`${process.argv[2]}/${name}`, 'utf8').trim();
const readRows = (name) => read(name).split('\n').map((line) => JSON.parse(line));

// A family's file holds its boards in the judge's format, one after another.
function familyBoard({ family, index }) {
  const numbers = read(`bench/${family}.txt`).split(/\s+/).map(Number);
  const size = 1 + numbers[0] ** 2;
  return numbers.slice(index * size + 1, (index + 1) * size);
}

async function post(route, body) {
  const url = `${process.env.SERVER_URL}${route}?time_limit_ms=60000`;
  return (await fetch(url, { method: 'POST', body: JSON.stringify(body) })).json();
}

for (const name of ['cases/public.jsonl', 'bench/answers.jsonl']) {
  const rows = readRows(name);
  const requests = rows.map((row) =>
    ({ board: row.board ?? familyBoard(row), max_moves: row.max_moves }));
  const batched = await post('/batch', requests);
  for (const [i, { max_tile, path }] of rows.entries()) {
    for (const result of [await post('/solve', requests[i]), batched[i]]) {
      assert.deepEqual(result, { ...result, max_tile, path, status: 'optimal', shortest: true },
        `${name} line ${i + 1}: got ${JSON.stringify(result)}`);
    }
  }
  console.log(`${name}: all ${rows.length} rows match`);
}
