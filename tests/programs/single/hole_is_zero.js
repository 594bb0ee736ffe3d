const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [N, M] = lines[0].split(' ').map(Number);
const board = lines.slice(1).map((line) => line.trim());
const HOLE = '0';

const locate = (ch) => {
  const y = board.findIndex((row) => row.includes(ch));
  return [y, board[y].indexOf(ch)];
};

const move = (y, x, dy, dx) => {
  let steps = 0;
  while (board[y + dy][x + dx] !== '#' && board[y][x] !== HOLE) {
    y += dy;
    x += dx;
    steps++;
  }
  return { y, x, steps };
};

function solution() {
  const queue = [[...locate('R'), ...locate('B'), 1]];
  const visited = new Set();
  while (queue.length) {
    const [ry, rx, by, bx, count] = queue.shift();
    if (count > 10) return -1;
    for (const [dy, dx] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
      const red = move(ry, rx, dy, dx);
      const blue = move(by, bx, dy, dx);
      if (board[blue.y][blue.x] === HOLE) continue;
      if (board[red.y][red.x] === HOLE) return count;
      if (red.y === blue.y && red.x === blue.x) {
        const late = red.steps > blue.steps ? red : blue;
        late.y -= dy;
        late.x -= dx;
      }
      const key = [red.y, red.x, blue.y, blue.x].join();
      if (visited.has(key)) continue;
      visited.add(key);
      queue.push([red.y, red.x, blue.y, blue.x, count + 1]);
    }
  }
  return -1;
}

console.log(solution());
