from collections import deque

LIMIT = @LIMIT@
WAYS = "@WAYS@"
OUTPUT = "@OUTPUT@"
STEP = {'L': (0, -1), 'R': (0, 1), 'U': (-1, 0), 'D': (1, 0)}

n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]
reds = tuple((i, j) for i in range(n) for j in range(m) if board[i][j] == 'R')
blues = tuple((i, j) for i in range(n) for j in range(m) if board[i][j] == 'B')


def tilt(reds, blues, way):
    dx, dy = STEP[way]
    marbles = [(x, y, 'R') for x, y in reds] + [(x, y, 'B') for x, y in blues]
    marbles.sort(key=lambda it: it[0] * dx + it[1] * dy, reverse=True)
    rest = {}
    for x, y, color in marbles:
        while board[x][y] != 'O' and board[x + dx][y + dy] != '#' and (x + dx, y + dy) not in rest:
            x += dx
            y += dy
        if board[x][y] != 'O':
            rest[(x, y)] = color
    return [tuple(sorted(cell for cell in rest if rest[cell] == color)) for color in 'RB']


def search():
    queue = deque([(reds, blues, '')])
    seen = {(reds, blues)}
    while queue:
        red, blue, path = queue.popleft()
        if len(path) >= LIMIT:
            break
        for way in WAYS:
            new_red, new_blue = tilt(red, blue, way)
            if len(new_blue) < len(blue):
                continue
            if len(new_red) == 0:
                return path + way
            if (new_red, new_blue) not in seen:
                seen.add((new_red, new_blue))
                queue.append((new_red, new_blue, path + way))
    return None


path = search()
if OUTPUT == 'decide':
    print(0 if path is None else 1)
elif path is None:
    print(-1)
else:
    print(len(path))
    if OUTPUT != 'count':
        print(path)
