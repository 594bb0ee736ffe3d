from collections import deque
import sys

n, m = map(int, sys.stdin.readline().split())
graph = [sys.stdin.readline().strip() for _ in range(n)]
dx = [0, 0, -1, 1]
dy = [-1, 1, 0, 0]


def move(x, y, i):
    c = 0
    while 0 <= x + dx[i] < n and 0 <= y + dy[i] < m:
        if graph[x + dx[i]][y + dy[i]] == '#' or graph[x][y] == 'O':
            break
        x += dx[i]
        y += dy[i]
        c += 1
    return x, y, c


def bfs(rx, ry, bx, by):
    q = deque()
    q.append((rx, ry, bx, by, 1))
    visited = {(rx, ry, bx, by)}
    while q:
        rx, ry, bx, by, depth = q.popleft()
        if depth > 10:
            break
        for i in range(4):
            nrx, nry, rc = move(rx, ry, i)
            nbx, nby, bc = move(bx, by, i)
            if graph[nbx][nby] != 'O':
                if graph[nrx][nry] == 'O':
                    return depth
                if nrx == nbx and nry == nry:  # 겹치면 더 많이 움직인 구슬을 한 칸 뒤로
                    if rc > bc:
                        nrx -= dx[i]
                        nry -= dy[i]
                    else:
                        nbx -= dx[i]
                        nby -= dy[i]
                if (nrx, nry, nbx, nby) not in visited:
                    visited.add((nrx, nry, nbx, nby))
                    q.append((nrx, nry, nbx, nby, depth + 1))
    return -1


text = ''.join(graph)
print(bfs(*divmod(text.find('R'), m), *divmod(text.find('B'), m)))
