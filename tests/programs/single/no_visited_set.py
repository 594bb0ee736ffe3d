from collections import deque

n, m = map(int, input().split())
a = [input() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if a[i][j] == 'R':
            rx, ry = i, j
        elif a[i][j] == 'B':
            bx, by = i, j


def move(x, y, dx, dy):
    c = 0
    while a[x + dx][y + dy] != '#' and a[x][y] != 'O':
        x += dx
        y += dy
        c += 1
    return x, y, c


def bfs(q):
    while q:
        rx, ry, bx, by, d = q.popleft()
        for dx, dy in (-1, 0), (0, 1), (1, 0), (0, -1):
            nrx, nry, rc = move(rx, ry, dx, dy)
            nbx, nby, bc = move(bx, by, dx, dy)
            if a[nbx][nby] == 'O':
                continue
            if a[nrx][nry] == 'O':
                return d
            if nrx == nbx and nry == nby:
                if rc > bc:
                    nrx, nry = nrx - dx, nry - dy
                else:
                    nbx, nby = nbx - dx, nby - dy
            if d < 10:
                q.append((nrx, nry, nbx, nby, d + 1))
    return -1


print(bfs(deque([(rx, ry, bx, by, 1)])))
