const [size, ...rows] = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const W = Number(size.split(' ')[1]);
const map = rows.join('');
const hole = map.indexOf('O');

function tilt(red, blue, d) {
  let out = false;
  for (;;) {
    const r = out || map[red + d] === '#' ? red : red + d;
    const b = map[blue + d] === '#' ? blue : blue + d;
    if (b === hole) return null;
    if (out ? b === blue : r === b || r === red) return { red, blue, out };
    out = r === hole;
    red = r;
    blue = b;
  }
}

let level = [{ red: map.indexOf('R'), blue: map.indexOf('B') }];
const visited = {};
let answer = -1;
for (let count = 1; count <= 10 && answer < 0; count++) {
  level = level
    .flatMap(({ red, blue }) => [1, -1, W, -W].map((d) => tilt(red, blue, d)))
    .filter((s) => s && !visited[`${s.red},${s.blue}`] && (visited[`${s.red},${s.blue}`] = true));
  if (level.some((s) => s.out)) answer = count;
}
console.log(answer);
