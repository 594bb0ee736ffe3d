n, m = map(int, input().split())
board = [input() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if board[i][j] == 'R':
            red = (i, j)
        if board[i][j] == 'B':
            blue = (i, j)


def roll(y, x, dy, dx):
    cells = 0
    while board[y][x] != 'O' and board[y + dy][x + dx] != '#':
        y, x, cells = y + dy, x + dx, cells + 1
    return y, x, cells


def search(ry, rx, by, bx, count):
    global best
    if count >= 10:
        return
    for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
        copy = [list(row) for row in board for _ in range(8)]
        nry, nrx, red_cells = roll(ry, rx, dy, dx)
        nby, nbx, blue_cells = roll(by, bx, dy, dx)
        if board[nby][nbx] == 'O':
            continue
        if board[nry][nrx] == 'O':
            best = min(best, count + 1)
            continue
        if (nry, nrx) == (nby, nbx):
            if red_cells > blue_cells:
                nry, nrx = nry - dy, nrx - dx
            else:
                nby, nbx = nby - dy, nbx - dx
        search(nry, nrx, nby, nbx, count + 1)


best = 11
search(*red, *blue, 0)
print(best if best < 11 else -1)
