from collections import deque

n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if board[i][j] == 'R':
            rx, ry = i, j
        if board[i][j] == 'B':
            bx, by = i, j
dx = [0, 0, -1, 1]
dy = [-1, 1, 0, 0]


def move(x, y, d):
    steps = 0
    while board[x + dx[d]][y + dy[d]] != '#' and board[x][y] != 'O':
        x += dx[d]
        y += dy[d]
        steps += 1
    return x, y, steps


queue = deque([(rx, ry, bx, by)])
seen = {(rx, ry, bx, by)}
while queue:
    rx, ry, bx, by = queue.popleft()
    for d in range(4):
        nrx, nry, rsteps = move(rx, ry, d)
        nbx, nby, bsteps = move(bx, by, d)
        if board[nbx][nby] == 'O':
            continue
        if board[nrx][nry] == 'O':
            continue
        if nrx == nbx and nry == nby:
            if rsteps > bsteps:
                nrx -= dx[d]
                nry -= dy[d]
            else:
                nbx -= dx[d]
                nby -= dy[d]
        if (nrx, nry, nbx, nby) not in seen:
            seen.add((nrx, nry, nbx, nby))
            queue.append((nrx, nry, nbx, nby))
print(len(seen))
