// Wrong: the tile that was merged in is not taken out of its line.
const [n, ...cells] = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/).map(Number);

function move(board, direction) {
  const next = board.map(() => 0);
  for (let line = 0; line < n; line++) {
    const places = [...Array(n).keys()].map((i) => (direction < 2 ? line * n + i : i * n + line));
    if (direction % 2) places.reverse();
    const tiles = places.map((place) => board[place]).filter(Boolean);
    for (let i = 0; i + 1 < tiles.length; i++) {
      if (tiles[i] === tiles[i + 1]) tiles[i++] *= 2;
    }
    tiles.forEach((tile, i) => next[places[i]] = tile);
  }
  return next;
}

function best(board, moves) {
  if (moves === 0) return Math.max(...board);
  return Math.max(...[0, 1, 2, 3].map((direction) => best(move(board, direction), moves - 1)));
}

console.log(best(cells, 5));
