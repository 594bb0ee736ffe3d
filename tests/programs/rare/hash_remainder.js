const [size, ...board] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const SLOTS = 6007;
const visited = new Array(SLOTS).fill(false);
const dy = [0, 0, -1, 1];
const dx = [-1, 1, 0, 0];

function find(letter) {
  const y = board.findIndex((row) => row.includes(letter));
  return [y, board[y].indexOf(letter)];
}

function roll(y, x, d) {
  let moved = 0;
  while (board[y][x] !== "O" && board[y + dy[d]][x + dx[d]] !== "#") {
    y += dy[d];
    x += dx[d];
    moved++;
  }
  return [y, x, moved];
}

function slot(ry, rx, by, bx) {
  return (ry * 1000 + rx * 100 + by * 10 + bx) % SLOTS;
}

function solve() {
  const start = [...find("R"), ...find("B")];
  const queue = [[...start, 1]];
  visited[slot(...start)] = true;
  while (queue.length > 0) {
    const [ry, rx, by, bx, count] = queue.shift();
    if (count > 10) break;
    for (let d = 0; d < 4; d++) {
      let [nry, nrx, redMoved] = roll(ry, rx, d);
      let [nby, nbx, blueMoved] = roll(by, bx, d);
      if (board[nby][nbx] === "O") continue;
      if (board[nry][nrx] === "O") return count;
      if (nry === nby && nrx === nbx) {
        if (redMoved > blueMoved) {
          nry -= dy[d];
          nrx -= dx[d];
        } else {
          nby -= dy[d];
          nbx -= dx[d];
        }
      }
      const at = slot(nry, nrx, nby, nbx);
      if (visited[at]) continue;
      visited[at] = true;
      queue.push([nry, nrx, nby, nbx, count + 1]);
    }
  }
  return -1;
}

console.log(solve());
