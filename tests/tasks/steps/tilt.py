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


for d in range(4):
    nrx, nry, rsteps = move(rx, ry, d)
    nbx, nby, bsteps = move(bx, by, d)
    if board[nbx][nby] == 'O':
        print('lose')
    elif board[nrx][nry] == 'O':
        print('win')
    else:
        if nrx == nbx and nry == nby:
            if rsteps > bsteps:
                nrx -= dx[d]
                nry -= dy[d]
            else:
                nbx -= dx[d]
                nby -= dy[d]
        print(nrx, nry, nbx, nby)
