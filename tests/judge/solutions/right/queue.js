// Correct: a breadth-first search that slides left and rotates.
const [n, ...cells] = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/).map(Number);

function left(row) {
  const tiles = row.filter(Boolean);
  for (let i = 0; i + 1 < tiles.length; i++) {
    if (tiles[i] === tiles[i + 1]) tiles[i] += tiles.splice(i + 1, 1)[0];
  }
  return row.map((_, i) => tiles[i] ?? 0);
}

const rotate = (board) => board.map((_, i) => board.map((row) => row[i]).reverse());

let boards = [Array.from({ length: n }, (_, i) => cells.slice(i * n, i * n + n))];
for (let move = 0; move < 5; move++) {
  boards = boards.flatMap((board) => [0, 1, 2, 3].map(() => (board = rotate(board)).map(left)));
}
console.log(Math.max(...boards.map((board) => Math.max(...board.flat()))));
