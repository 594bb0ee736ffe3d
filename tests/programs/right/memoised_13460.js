const input = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/);
const width = +input[1];
const cells = input.slice(2).join('');
const memo = new Map();

const stop = (p, d) => (cells[p] === 'O' || cells[p + d] === '#' ? p : stop(p + d, d));

function need(red, blue, left) {
  if (cells[blue] === 'O') return Infinity;
  if (cells[red] === 'O') return 0;
  if (left === 0) return Infinity;
  const key = (red * 100 + blue) * 11 + left;
  if (!memo.has(key)) {
    const options = [width, -width, 1, -1].map((d) => {
      let [r, b] = [stop(red, d), stop(blue, d)];
      if (r === b && cells[r] !== 'O') {
        if ((red - blue) * d > 0) b -= d;
        else r -= d;
      }
      return 1 + need(r, b, left - 1);
    });
    memo.set(key, Math.min(...options));
  }
  return memo.get(key);
}

const answer = need(cells.indexOf('R'), cells.indexOf('B'), 10);
console.log(answer === Infinity ? -1 : answer);
