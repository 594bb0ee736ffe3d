const [, ...rows] = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const steps = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function tilted(grid, [dy, dx]) {
  const next = grid.map((row) => [...row]);
  let dropped = '';
  grid.forEach((row, y) => row.forEach((cell, x) => {
    if (cell !== 'R' && cell !== 'B') return;
    if (next[y + dy][x + dx] === 'O') dropped += cell;
    if (next[y + dy][x + dx] === '.') [next[y][x], next[y + dy][x + dx]] = ['.', cell];
  }));
  return [next, dropped];
}

const queue = [[rows.map((row) => [...row]), 0]];
const seen = new Set();
let answer = -1;
while (queue.length > 0 && answer < 0) {
  const [grid, count] = queue.shift();
  if (count >= 10) break;
  for (const step of steps) {
    const [next, dropped] = tilted(grid, step);
    if (dropped === 'R') answer = count + 1;
    if (dropped === '' && !seen.has(String(next))) {
      seen.add(String(next));
      queue.push([next, count + 1]);
    }
  }
}
console.log(answer);
